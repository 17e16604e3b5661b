/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Code, Exercise} from "../types.js" */
/** @import {Drafts} from "./drafts.js" */
import { transfer } from "../api.js";
import { tell } from "../dialogs.js";
import { announce, button, byId, element, fieldById, fill, onClick } from "../dom.js";
import { onFileDrop } from "../files.js";
import { counted, languageOf } from "../labels.js";
import { filesView } from "../results/history.js";
import { CodeArea } from "./code_area.js";

/** Enough of a file's name to know it by. */
const maxOriginLength = 40;

/**
 * The pane that shows the draft in the chosen language, or else an uploaded zip, which is no draft.
 * Fires "change" when what it shows may differ.
 */
export class Editor extends EventTarget {
    #choice = fieldById("language");
    #area;
    /** @type {?Code} */
    #zip = null;
    #exercise;
    #drafts;

    /**
     * @param {Exercise} exercise
     * @param {Drafts} drafts
     * @param {PersonalStorage} storage
     */
    constructor(exercise, drafts, storage) {
        super();
        this.#exercise = exercise;
        this.#drafts = drafts;
        this.#area = new CodeArea((source) =>
            drafts.edit(exercise.name, { ...this.#draft, source }),
        );
        fill(
            this.#choice,
            ...exercise.languages.map((value) =>
                element("option", { value }, languageOf(value).title),
            ),
        );
        this.#choice.value = this.#firstLanguage(storage.read("language"));
        this.#choice.addEventListener("change", () => {
            storage.write("language", this.#choice.value);
            this.#draw();
        });
        drafts.addEventListener("change", () => this.#draw());
        drafts.earlier.addEventListener("add", (event) => {
            if (/** @type {CustomEvent} */ (event).detail === exercise.name) {
                this.#offerUndo();
            }
        });
        onClick("leave-zip", () => {
            this.#useZip(null);
            byId("upload").focus();
        });
        if (exercise.modules.length > 0) {
            byId("upload").textContent = "Upload a file or zip";
            byId("upload").title = `A zip of your folder, or just ${exercise.modules[0]}`;
        }
        onClick("reset", () => {
            const { language } = this.code;
            this.load({ language, source: exercise.starter_code[language] }, "The starter code");
        });
        this.#acceptFiles();
        this.#draw();
        // A draft may have been replaced while the page was starting.
        this.#offerUndo();
    }

    /** @returns {Code} */
    get code() {
        return this.#zip ?? this.#draft;
    }

    /** @returns {Code} */
    get #draft() {
        const language = this.#choice.value;
        const { name, starter_code: starters } = this.#exercise;
        return {
            language,
            source: this.#drafts.find(name, language)?.source ?? starters[language],
        };
    }

    /**
     * Puts other code in the editor. The draft that it replaces stays within reach.
     * @param {Code} code
     * @param {string} origin what the code is, to start a sentence with
     */
    load(code, origin) {
        const { language, source } = code;
        if (!this.#exercise.languages.includes(language)) {
            const text = `${origin} is in ${languageOf(language).title}, which this exercise does not take.`;
            tell("That did not work", element("p", {}, text));
            return;
        }
        this.#useZip(code.archive ? code : null, origin);
        if (code.archive) {
            return;
        }
        this.#choice.value = language;
        // Loading the same code again, as with a double click, must leave the offer to undo.
        byId("replaced").hidden ||= source !== this.code.source;
        this.#drafts.replace(
            this.#exercise.name,
            { language, source },
            `${[...origin].slice(0, maxOriginLength).join("")} replaced your draft.`,
        );
    }

    /**
     * @param {string} language of the draft that has the line
     * @param {number} number counting from 1
     */
    selectLine(language, number) {
        if (this.#exercise.languages.includes(language)) {
            this.#choice.value = language;
            this.#useZip(null);
            this.#area.selectLine(number);
        }
    }

    /**
     * That of the latest draft, wherever it was written, or else the one that was last chosen here.
     * @param {?string} chosen
     */
    #firstLanguage(chosen) {
        const { name, languages } = this.#exercise;
        const changedAt = (/** @type {string} */ language) =>
            this.#drafts.find(name, language)?.changed_at ?? Number(language === chosen);
        return [...languages].sort((left, right) => changedAt(right) - changedAt(left))[0];
    }

    /**
     * @param {?Code} zip
     * @param {string} origin
     */
    #useZip(zip, origin = "") {
        this.#zip = zip;
        byId("working").classList.toggle("has-zip", zip !== null);
        const files = zip?.files ?? [];
        byId("zip-text").textContent =
            `${origin} has ${counted(files.length, "file")}. Run and Submit now send that work.`;
        fill(byId("zip-files"), ...filesView(files, zip?.language ?? ""));
        if (zip) {
            announce(byId("zip-text").innerText);
        }
        this.#draw();
    }

    #draw() {
        const code = this.#draft;
        this.#area.show(code);
        byId("saved").textContent = this.#drafts.stateText(this.#exercise.name, code.language);
        this.dispatchEvent(new Event("change"));
    }

    #offerUndo() {
        const earlier = this.#drafts.earlier.latest.get(this.#exercise.name);
        if (!earlier) {
            return;
        }
        const banner = byId("replaced");
        /** @param {() => unknown} action */
        const thenClose = (action) => () => {
            action();
            banner.hidden = true;
            this.#choice.focus();
        };
        fill(
            banner,
            element("p", {}, earlier.reason),
            button(
                "Undo",
                thenClose(() => this.load(earlier, "An earlier draft")),
            ),
            button(
                "Dismiss",
                thenClose(() => {}),
                { class: "quiet", title: "It stays under History" },
            ),
        );
        banner.hidden = false;
        announce(`${earlier.reason} Undo is above the editor.`);
    }

    #acceptFiles() {
        const picker = /** @type {HTMLInputElement} */ (byId("file"));
        const upload = async (/** @type {File} */ file) => {
            const query = { name: file.name, exercise: this.#exercise.name };
            const { blob } = await transfer("source", query, file);
            this.load(JSON.parse(await blob.text()), file.name);
        };
        onClick("upload", () => picker.click());
        picker.addEventListener("change", () => {
            const [file] = picker.files ?? [];
            if (file) {
                // Emptied, so that choosing the same file again counts as a change.
                upload(file).finally(() => (picker.value = ""));
            }
        });
        onFileDrop(byId("exercise"), upload);
    }
}
