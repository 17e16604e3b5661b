/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Code, Exercise} from "../types.js" */
/** @import {Drafts, EarlierDraft} from "./drafts.js" */
import { transfer } from "../api.js";
import { tell } from "../dialogs.js";
import { announce, button, byId, element, fieldById, fill, onClick } from "../dom.js";
import { onFileDrop } from "../files.js";
import { languageOf } from "../labels.js";
import { CodeArea } from "./code_area.js";

/** The pane that shows the draft in the chosen language. Fires "change" when that may differ. */
export class Editor extends EventTarget {
    #choice = fieldById("language");
    #area;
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
        this.#area = new CodeArea((source) => drafts.edit(exercise.name, { ...this.code, source }));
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
        drafts.addEventListener("replace", (event) => {
            const { detail } = /** @type {CustomEvent} */ (event);
            if (detail.exercise === exercise.name) {
                this.#offerUndo(detail.earlier);
            }
        });
        onClick("reset", () => {
            const { language } = this.code;
            this.load({ language, source: exercise.starter_code[language] }, "The starter code");
        });
        this.#acceptFiles();
        this.#draw();
        // A draft may have been replaced while the page was starting.
        const [latest] = drafts.earlier(exercise.name);
        if (latest?.replaced_at >= performance.timeOrigin) {
            this.#offerUndo(latest);
        }
    }

    /** @returns {Code} */
    get code() {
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
    load({ language, source }, origin) {
        if (!this.#exercise.languages.includes(language)) {
            const text = `${origin} is in ${languageOf(language).title}, which this exercise does not take.`;
            tell("That did not work", element("p", {}, text));
            return;
        }
        this.#choice.value = language;
        byId("replaced").hidden = true;
        this.#drafts.replace(
            this.#exercise.name,
            { language, source },
            `${origin} replaced your draft.`,
        );
    }

    /**
     * @param {string} language of the draft that has the line
     * @param {number} number counting from 1
     */
    selectLine(language, number) {
        if (this.#exercise.languages.includes(language)) {
            this.#choice.value = language;
            this.#draw();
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

    #draw() {
        const { code } = this;
        this.#area.show(code);
        byId("saved").textContent = this.#drafts.stateText(this.#exercise.name, code.language);
        this.dispatchEvent(new Event("change"));
    }

    /** @param {EarlierDraft} earlier */
    #offerUndo(earlier) {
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
            const { blob } = await transfer("source", { name: file.name }, file);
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
