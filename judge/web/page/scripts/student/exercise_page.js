// The screen on which an exercise is read and solved. It connects the parts, which own their state.
/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Assignment, Assignments, Case, Code, Exercise, Mode, Session, Summary} from "../types.js" */
/** @import {Drafts} from "./drafts.js" */
import { ApiError, get, keepFresh } from "../api.js";
import { byId, element, onClick, showItems, showScreen } from "../dom.js";
import { HistoryList } from "../results/history.js";
import { CurrentResult } from "./current_result.js";
import { showEarlierDrafts } from "./earlier_drafts.js";
import { Editor } from "./editor.js";
import { startHints, startWalkthrough } from "./help.js";
import { OwnInput } from "./own_input.js";
import { Panes } from "./panes.js";
import { showProse } from "./prose.js";
import { ownDueDate, ownScore, teachersNote } from "./standing.js";

/** How soon what happened on another device shows on a page that is left in sight. */
const refreshMilliseconds = 20_000;

/** @param {(mode: Mode) => void} send */
function startShortcuts(send) {
    const onKey = (/** @type {KeyboardEvent} */ event) => {
        if (!(event.ctrlKey || event.metaKey) || document.querySelector("dialog[open]")) {
            return;
        }
        if (event.key === "Enter") {
            event.preventDefault();
            send(event.shiftKey ? "submit" : "run");
        } else if (event.key === "s") {
            // The draft saves itself.
            event.preventDefault();
        }
    };
    document.addEventListener("keydown", onKey, { capture: true });
    const dialog = /** @type {HTMLDialogElement} */ (byId("shortcuts"));
    byId("show-shortcuts").hidden = false;
    onClick("show-shortcuts", () => dialog.showModal());
    onClick("close-shortcuts", () => dialog.close());
}

/**
 * @param {Assignment} assignment
 * @param {number} now
 */
function showStanding(assignment, now) {
    const parts = [ownScore(assignment), ownDueDate(assignment, now), teachersNote(assignment)];
    const view = element("div", { class: "standing" }, ...parts);
    showItems(byId("standing"), view.textContent ? [view.textContent] : [], () => view);
}

class ExercisePage {
    #exercise;
    #drafts;
    #panes;
    #editor;
    #ownInput;
    #result;
    #history;
    #updateHelp;
    /** The standing when the attempts were last fetched, as JSON. */
    #lastStanding = "";
    refresh = keepFresh(refreshMilliseconds, () => this.#fetchChanges());

    /**
     * @param {Exercise} exercise
     * @param {Session} session
     * @param {PersonalStorage} storage
     * @param {Drafts} drafts
     */
    constructor(exercise, session, storage, drafts) {
        this.#exercise = exercise;
        this.#drafts = drafts;
        byId("title").textContent = exercise.title;
        showProse(byId("statement"), exercise.statement);
        byId("hints-tab").hidden = exercise.hint_count === 0;
        byId("walkthrough-tab").hidden = !exercise.has_walkthrough;
        const watched = session.person.role === "student";
        this.#updateHelp = [startHints(exercise, watched), startWalkthrough(exercise, watched)];
        this.#panes = new Panes(() => this.refresh());
        this.#editor = new Editor(exercise, drafts, storage);
        this.#ownInput = new OwnInput(exercise, storage);

        const useInput = (/** @type {Case} */ input) => this.#useInput(input);
        this.#history = new HistoryList(byId("history-list"), exercise, {
            useInput,
            useCode: (code) => this.#useCode(code, "An attempt from History"),
        });
        this.#result = new CurrentResult(exercise, {
            useInput,
            showLine: (language, number) => {
                this.#panes.showEditor();
                this.#editor.selectLine(language, number);
            },
            readWalkthrough: () => this.#panes.read("walkthrough"),
        });
        this.#result.compareWith(this.#editor.code);
        this.#editor.addEventListener("change", () => this.#result.compareWith(this.#editor.code));
        this.#result.addEventListener("arrive", () => {
            this.#panes.pointToResult();
            this.refresh();
        });
        drafts.addEventListener("replace", () => this.#showEarlierDrafts());
        onClick("run", () => this.#send("run"));
        onClick("submit", () => this.#send("submit"));
        startShortcuts((mode) => this.#send(mode));
    }

    async #fetchChanges() {
        const exercise = this.#exercise.name;
        this.#showEarlierDrafts();
        /** @type {[Assignments, void]} */
        const [{ now, exercises }] = await Promise.all([
            get("exercises"),
            this.#drafts.refresh(exercise),
        ]);
        const assignment = /** @type {Assignment} */ (
            exercises.find(({ name }) => name === exercise)
        );
        showStanding(assignment, now);
        await Promise.all(this.#updateHelp.map((update) => update(assignment)));
        // The list is long, so it is fetched only when it is in sight or must have changed.
        const standing = JSON.stringify(assignment);
        if (standing !== this.#lastStanding || !byId("history").hidden) {
            /** @type {{submissions: Summary[]}} */
            const { submissions } = await get("submissions", { exercise });
            this.#history.show(submissions);
            await this.#result.catchUp(submissions[0]);
            this.#lastStanding = standing;
        }
    }

    /** @param {Mode} mode */
    #send(mode) {
        const inputs = mode === "run" ? this.#ownInput.read() : [];
        this.#panes.showConsole(inputs ? "result" : "own-input");
        if (inputs) {
            this.#result.send(mode, { ...this.#editor.code, inputs });
        } else {
            this.#ownInput.focus();
        }
    }

    /** @param {Case} input */
    #useInput(input) {
        this.#ownInput.load(input);
        this.#panes.showConsole("own-input");
        this.#ownInput.focus();
    }

    /**
     * @param {Code} code
     * @param {string} origin
     */
    #useCode(code, origin) {
        this.#editor.load(code, origin);
        this.#panes.showEditor();
    }

    #showEarlierDrafts() {
        showEarlierDrafts(this.#drafts.earlier(this.#exercise.name), (code) =>
            this.#useCode(code, "An earlier draft"),
        );
    }
}

/**
 * @param {string} name
 * @param {Session} session
 * @param {PersonalStorage} storage
 * @param {Drafts} drafts
 */
export async function showExercisePage(name, session, storage, drafts) {
    /** @type {[Exercise, void]} */
    const [exercise] = await Promise.all([
        get("exercise", { exercise: name }),
        drafts.refresh(name),
    ]);
    if (exercise.languages.length === 0) {
        throw new ApiError(
            503,
            "No language of this exercise can be graded just now. Try again later.",
        );
    }
    showScreen("exercise", exercise.title);
    await new ExercisePage(exercise, session, storage, drafts).refresh();
}
