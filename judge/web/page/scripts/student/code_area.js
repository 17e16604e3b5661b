import { byId, fieldById, onClick } from "../dom.js";
import { languageOf } from "../labels.js";
import { recall, remember } from "../storage.js";

const indentWidth = 4;

/** @type {CodeMirror.EditorConfiguration} */
const options = {
    theme: "lookback",
    lineNumbers: true,
    lineWrapping: matchMedia("(max-width: 560px)").matches,
    indentUnit: indentWidth,
    matchBrackets: true,
    autoCloseBrackets: true,
    screenReaderLabel: "Code. Press Escape to leave the editor.",
    extraKeys: {
        Tab: (editor) =>
            editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
        "Shift-Tab": "indentLess",
        Backspace: deleteIndent,
        "Ctrl-/": (editor) => editor.toggleComment({ indent: true }),
        "Cmd-/": (editor) => editor.toggleComment({ indent: true }),
        Esc: () => byId("run").focus(),
    },
};

/** @param {CodeMirror.Editor} editor */
function deleteIndent(editor) {
    const { line, ch } = editor.getCursor();
    const before = editor.getLine(line).slice(0, ch);
    if (editor.somethingSelected() || !/^ +$/.test(before) || ch % indentWidth !== 0) {
        return CodeMirror.Pass;
    }
    return editor.replaceRange("", { line, ch: ch - indentWidth }, { line, ch }, "+delete");
}

/**
 * Somebody who reaches the editor with Tab or Shift+Tab may only be passing through. So those keys
 * go on moving the focus until another key or a click says otherwise.
 * @param {HTMLElement} frame
 */
function letTabPassThrough(frame) {
    let passing = false;
    const onKey = (/** @type {KeyboardEvent} */ event) => {
        if (!frame.contains(/** @type {Node} */ (event.target))) {
            passing = event.key === "Tab";
        } else if (event.key !== "Tab") {
            passing &&= event.key === "Shift";
        } else if (passing) {
            event.stopPropagation();
            if (!event.shiftKey) {
                // Tab then moves on from the editor's own stop, which comes after its text box.
                /** @type {?HTMLElement} */ (frame.querySelector(".tab-stop"))?.focus();
            }
        }
    };
    document.addEventListener("keydown", onKey, { capture: true });
    document.addEventListener("pointerdown", () => (passing = false), { capture: true });
}

/**
 * A region that scrolls must be in the tab order, but CodeMirror's hidden text box lies outside its
 * own. So that region takes the box's place in the order, and hands the focus on to it.
 * @param {CodeMirror.Editor} editor
 */
function makeScrollerTheTabStop(editor) {
    const [scroller, box] = [editor.getScrollerElement(), editor.getInputField()];
    if (!scroller.contains(box)) {
        box.tabIndex = -1;
        scroller.tabIndex = 0;
        scroller.classList.add("tab-stop");
        scroller.addEventListener("focus", (event) => event.relatedTarget !== box && box.focus());
    }
}

/** Where code is typed: CodeMirror, or a plain text box for those who prefer one. */
export class CodeArea {
    #plain = fieldById("source");
    /** @type {?CodeMirror.EditorFromTextArea} null while the plain box is in use */
    #rich = null;
    #language = "";
    #onEdit;

    /** @param {(source: string) => void} onEdit is told of the student's own changes only */
    constructor(onEdit) {
        this.#onEdit = onEdit;
        const frame = byId("editor");
        this.#plain.addEventListener("input", () => onEdit(this.#plain.value));
        onClick("plain", () => this.#usePlain(this.#rich !== null));
        new ResizeObserver(() => this.#rich?.refresh()).observe(frame);
        letTabPassThrough(frame);
        this.#usePlain(recall("plain-editor") === "true");
    }

    /**
     * Keeps the cursor and the undo history, unless the language changes.
     * @param {import("../types.js").Code} code
     */
    show({ language, source }) {
        const rich = this.#rich;
        if ((rich?.getValue() ?? this.#plain.value) !== source.replace(/\r\n?/g, "\n")) {
            const [cursor, scroll] = [rich?.getCursor(), rich?.getScrollInfo()];
            this.#plain.value = source;
            rich?.setValue(source);
            if (cursor && language === this.#language) {
                rich?.setCursor(cursor);
                rich?.scrollTo(scroll?.left, scroll?.top);
            }
        }
        if (language !== this.#language) {
            this.#language = language;
            rich?.setOption("mode", languageOf(language).mode);
            rich?.clearHistory();
        }
    }

    /** @param {number} number counting from 1 */
    selectLine(number) {
        if (this.#rich) {
            this.#rich.focus();
            this.#rich.setSelection(
                { line: number - 1, ch: 0 },
                { line: number - 1, ch: Infinity },
            );
            return;
        }
        const lines = this.#plain.value.split("\n").slice(0, number);
        const end = lines.join("\n").length;
        this.#plain.focus();
        this.#plain.setSelectionRange(end - (lines.at(-1)?.length ?? 0), end);
    }

    /** @param {boolean} plain */
    #usePlain(plain) {
        remember("plain-editor", String(plain));
        byId("plain").setAttribute("aria-pressed", String(plain));
        this.#rich?.toTextArea();
        const mode = languageOf(this.#language).mode;
        this.#rich = plain ? null : CodeMirror.fromTextArea(this.#plain, { ...options, mode });
        if (this.#rich) {
            makeScrollerTheTabStop(this.#rich);
        }
        this.#rich?.on("changes", (editor, changes) => {
            if (changes.some(({ origin }) => origin !== "setValue")) {
                this.#onEdit(editor.getValue());
            }
        });
    }
}
