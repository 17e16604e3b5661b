/** @import {Code, Exercise, Language} from "./types.js" */
import { confirmed } from "./dialogs.js";
import { byId, element, fieldById, fill, onClick } from "./dom.js";
import { languages } from "./labels.js";
import { recall, remember } from "./storage.js";

/** @type {CodeMirror.EditorConfiguration} */
const options = {
    theme: "lookback",
    lineNumbers: true,
    lineWrapping: matchMedia("(max-width: 560px)").matches,
    indentUnit: 4,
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
    if (editor.somethingSelected() || !/^( {4})+$/.test(editor.getLine(line).slice(0, ch))) {
        return CodeMirror.Pass;
    }
    return editor.replaceRange("", { line, ch: ch - 4 }, { line, ch }, "+delete");
}

/** The student's code: one draft for each language, saved as it is typed. */
export class Editor {
    #area = fieldById("source");
    #choice = fieldById("language");
    /** @type {?CodeMirror.EditorFromTextArea} null while the plain text area is in use */
    #rich = null;
    /** @type {Map<Language, string>} holds the drafts even if the browser will not */
    #drafts = new Map();
    #starters;
    #prefix;

    /**
     * @param {Exercise} exercise
     * @param {string} prefix of this person's stored values
     */
    constructor(exercise, prefix) {
        this.#starters = exercise.starter_code;
        this.#prefix = prefix;
        fill(
            this.#choice,
            ...Object.entries(languages).map(([value, { title }]) =>
                element("option", { value }, title),
            ),
        );
        this.#choice.value = recall(`${prefix}language`) ?? "python";
        this.#choice.addEventListener("change", () => this.#openDraft());
        this.#area.addEventListener("input", () => this.#save());
        onClick("plain", () => this.#usePlain(this.#rich !== null));
        onClick("reset", () =>
            this.load({ language: this.#language, source: this.#starters[this.#language] }),
        );
        new ResizeObserver(() => this.#rich?.refresh()).observe(
            /** @type {Element} */ (this.#area.parentElement),
        );
        this.#usePlain(recall("plain-editor") === "true");
        this.#openDraft();
    }

    /** @returns {Code} */
    get code() {
        return { language: this.#language, source: this.#rich?.getValue() ?? this.#area.value };
    }

    /**
     * Replaces the draft in a language, asking first if that would lose work.
     * @param {Code} code
     * @returns {Promise<boolean>} whether it did
     */
    async load({ language, source }) {
        const losesWork = ![source, this.#starters[language]].includes(this.#draftIn(language));
        const consequence = `What you have written in ${languages[language].title} will be replaced.`;
        if (losesWork && !(await confirmed("Replace your draft?", consequence, "Replace"))) {
            return false;
        }
        if (language !== this.#language) {
            this.#choice.value = language;
            this.#openDraft();
        }
        this.#show(source);
        this.#save();
        return true;
    }

    get #language() {
        return /** @type {Language} */ (this.#choice.value);
    }

    /** @param {Language} language */
    #draftIn(language) {
        return (
            this.#drafts.get(language) ??
            recall(this.#prefix + language) ??
            this.#starters[language]
        );
    }

    /** @param {string} source */
    #show(source) {
        this.#area.value = source;
        this.#rich?.setValue(source);
    }

    #openDraft() {
        remember(`${this.#prefix}language`, this.#language);
        this.#rich?.setOption("mode", languages[this.#language].mode);
        this.#show(this.#draftIn(this.#language));
        this.#rich?.clearHistory();
        byId("saved").textContent = "";
    }

    #save() {
        const { language, source } = this.code;
        this.#drafts.set(language, source);
        const kept = remember(this.#prefix + language, source);
        byId("saved").textContent = kept ? "Draft saved" : "This browser cannot save drafts";
    }

    /** @param {boolean} plain */
    #usePlain(plain) {
        remember("plain-editor", String(plain));
        byId("plain").setAttribute("aria-pressed", String(plain));
        this.#rich?.toTextArea();
        this.#rich = plain
            ? null
            : CodeMirror.fromTextArea(this.#area, {
                  ...options,
                  mode: languages[this.#language].mode,
              });
        this.#rich?.on("changes", (_, changes) => {
            if (changes.some(({ origin }) => origin !== "setValue")) {
                this.#save();
            }
        });
    }
}
