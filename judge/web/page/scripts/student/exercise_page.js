// The screen on which an exercise is read and solved. It connects the parts, which own their state.
/** @import {PersonalStorage} from "../personal_storage.js" */
/** @import {Uses} from "../results/result_view.js" */
/** @import {Assignment, Assignments, Case, Code, Exercise, Mode, Session, Summary} from "../types.js" */
/** @import {Drafts} from "./drafts.js" */
/** @import {UnsentSubmits} from "./unsent.js" */
import { ApiError, get, keepFresh } from "../api.js";
import { byId, element, onClick, showItems, showScreen } from "../dom.js";
import { HistoryList } from "../results/history.js";
import { CurrentResult } from "./current_result.js";
import { showEarlierDrafts } from "./earlier_drafts.js";
import { Editor } from "./editor.js";
import { startHints, startWalkthrough } from "./help.js";
import { Panes } from "./panes.js";
import { listParts, PartChoice } from "./parts.js";
import { showProse } from "./prose.js";
import { ownDueDate, ownScore, teachersNote } from "./standing.js";

/** @typedef {{storage: PersonalStorage, drafts: Drafts, unsent: UnsentSubmits}} OwnWork */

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
    #unsent;
    #panes;
    #editor;
    #partChoice;
    #result;
    #history;
    #updateHelp;
    /** The standing when the attempts were last fetched, as JSON. */
    #lastStanding = "";
    refresh = keepFresh(refreshMilliseconds, () => this.#fetchChanges());

    /**
     * @param {Exercise} exercise
     * @param {Session} session
     * @param {OwnWork} own
     */
    constructor(exercise, session, { storage, drafts, unsent }) {
        this.#unsent = unsent;
        this.#exercise = exercise;
        this.#drafts = drafts;
        byId("title").textContent = exercise.title;
        showProse(byId("statement"), exercise.statement);
        listParts(exercise);
        byId("hints-tab").hidden = exercise.hint_count === 0;
        byId("walkthrough-tab").hidden = !exercise.has_walkthrough;
        const watched = session.person.role === "student";
        this.#updateHelp = [startHints(exercise, watched), startWalkthrough(exercise, watched)];
        this.#panes = new Panes(() => this.refresh());
        this.#editor = new Editor(exercise, drafts, storage);
        this.#partChoice = new PartChoice(exercise, storage);

        const useInput = this.#useInput.bind(this);
        this.#history = new HistoryList(byId("history-list"), exercise, "your", {
            useInput,
            useCode: (code) => this.#useCode(code, "An attempt from History"),
        });
        /** @type {Uses} */
        const uses = {
            useInput,
            showLine: (language, number) => {
                this.#panes.showEditor();
                this.#editor.selectLine(language, number);
            },
            readWalkthrough: () => this.#panes.read("walkthrough"),
        };
        this.#result = new CurrentResult(exercise, uses, unsent);
        this.#result.compareWith(this.#editor.code);
        this.#editor.addEventListener("change", () => this.#result.compareWith(this.#editor.code));
        this.#result.addEventListener("arrive", () => {
            this.#panes.pointToResult();
            this.refresh();
        });
        drafts.earlier.addEventListener("add", () => this.#showEarlierDrafts());
        onClick("dismiss-unsent", () => {
            unsent.dismiss(exercise.name);
            this.#showUnsent([]);
            byId("submit").focus();
        });
        onClick("run", () => this.#send("run"));
        onClick("submit", () => this.#send("submit"));
        startShortcuts((mode) => this.#send(mode));
    }

    async #fetchChanges() {
        const exercise = this.#exercise.name;
        this.#showEarlierDrafts();
        /** @type {[Assignments, ...unknown[]]} */
        const [{ now, exercises }] = await Promise.all([
            get("exercises"),
            this.#drafts.refresh(exercise),
            !byId("history").hidden && this.#drafts.earlier.refresh(exercise),
        ]);
        const assignment = /** @type {Assignment} */ (
            exercises.find(({ name }) => name === exercise)
        );
        showStanding(assignment, now);
        this.#showEarlierDrafts();
        await Promise.all(this.#updateHelp.map((update) => update(assignment)));
        // The list is long, so it is fetched only when it is in sight or must have changed.
        const standing = JSON.stringify(assignment);
        if (standing !== this.#lastStanding || !byId("history").hidden) {
            /** @type {{submissions: Summary[]}} */
            const { submissions } = await get("submissions", { exercise });
            this.#history.show(submissions, assignment);
            this.#showUnsent(submissions);
            await this.#result.catchUp(submissions, assignment);
            this.#lastStanding = standing;
        }
    }

    /** @param {Mode} mode */
    #send(mode) {
        const tried = mode === "run" ? this.#partChoice.read() : { inputs: [] };
        this.#panes.showConsole(tried ? "result" : "own-input");
        if (tried) {
            this.#result.send(mode, { ...this.#editor.code, part: undefined, ...tried });
            byId("unsent").hidden ||= mode === "submit";
        } else {
            this.#partChoice.focus();
        }
    }

    /**
     * @param {Case} input
     * @param {string} part
     */
    #useInput(input, part = "") {
        this.#partChoice.load(input, part);
        this.#panes.showConsole("own-input");
        this.#partChoice.focus();
    }

    /**
     * @param {Code} code
     * @param {string} origin
     */
    #useCode(code, origin) {
        this.#editor.load(code, origin);
        this.#panes.showEditor();
    }

    /** @param {Summary[]} arrived */
    #showUnsent(arrived) {
        const notice = this.#unsent.notice(this.#exercise.name, arrived);
        byId("unsent-text").textContent = notice;
        byId("unsent").hidden = notice === "";
    }

    #showEarlierDrafts() {
        showEarlierDrafts(this.#drafts.earlier.list(this.#exercise.name), (code) =>
            this.#useCode(code, "An earlier draft"),
        );
    }
}

/**
 * @param {string} name
 * @param {Session} session
 * @param {OwnWork} own
 */
export async function showExercisePage(name, session, own) {
    /** @type {[Exercise, void]} */
    const [exercise] = await Promise.all([
        get("exercise", { exercise: name }),
        own.drafts.refresh(name),
    ]);
    if (exercise.languages.length === 0) {
        throw new ApiError(
            503,
            "No language of this exercise can be graded just now. Try again later.",
        );
    }
    showScreen("exercise", exercise.title);
    await new ExercisePage(exercise, session, own).refresh();
}
