/** @import {Case, Code, Exercise, Mode, Session, Summary} from "./types.js" */
import { ApiError, awaitResult, call } from "./api.js";
import { announce, button, byId, element, fill, onClick } from "./dom.js";
import { Editor } from "./editor.js";
import { openWalkthrough, startHints, startWalkthrough } from "./help.js";
import { showProse } from "./highlight.js";
import { historyView } from "./history.js";
import { OwnInput } from "./own_input.js";
import { headline, resultView } from "./result_view.js";
import { makeSplitter } from "./splitter.js";
import { prefixFor } from "./storage.js";
import { makeTabs } from "./tabs.js";

const waitingTexts = {
    queued: "Waiting for a free judge…",
    running: "Running your code…",
    offline: "Reconnecting… Your submission is safe.",
};

/**
 * A narrow screen has room for only one side.
 * @param {"read"|"code"} side
 */
function showSide(side) {
    byId("exercise").dataset.side = side;
    for (const each of ["read", "code"]) {
        byId(`side-${each}`).setAttribute("aria-pressed", String(each === side));
    }
}

/** The page on which the exercise is read and solved. */
export class StudentPage {
    #exercise;
    #editor;
    #ownInput;
    #selectReading = makeTabs(
        byId("reading-tabs"),
        (panel) => panel === "history" && this.#showHistory(),
    );
    #selectConsole = makeTabs(byId("console-tabs"));
    #busy = false;

    /**
     * @param {Exercise} exercise
     * @param {Session} session
     */
    constructor(exercise, session) {
        this.#exercise = exercise;
        this.#editor = new Editor(exercise, prefixFor(session.person));
        this.#ownInput = new OwnInput(exercise, prefixFor(session.person));
        byId("title").textContent = exercise.title;
        showProse(byId("statement"), exercise.statement);
        startHints(exercise, session);
        startWalkthrough(session);
        makeSplitter(byId("split-columns"), 42);
        makeSplitter(byId("split-rows"), 44);
        onClick("side-read", () => showSide("read"));
        onClick("side-code", () => showSide("code"));
        onClick("run", () => this.#send("run"));
        onClick("submit", () => this.#send("submit"));
        document.addEventListener("keydown", (event) => this.#onKey(event), { capture: true });
        this.#resume();
    }

    /** @param {KeyboardEvent} event */
    #onKey(event) {
        if (
            !(event.ctrlKey || event.metaKey) ||
            byId("exercise").hidden ||
            document.querySelector("dialog[open]")
        ) {
            return;
        }
        if (event.key === "Enter") {
            event.preventDefault();
            this.#send(event.shiftKey ? "submit" : "run");
        } else if (event.key === "s") {
            // The draft is saved already.
            event.preventDefault();
        }
    }

    /** After a reload, goes back to waiting for whatever was being graded. */
    async #resume() {
        /** @type {{submissions: Summary[]}} */
        const {
            submissions: [latest],
        } = await call("submissions");
        if (latest && latest.state !== "done") {
            await this.#follow(async () => latest);
        }
    }

    /** @param {Mode} mode */
    async #send(mode) {
        /** @type {Case[]} */
        let inputs;
        try {
            inputs = mode === "run" ? this.#ownInput.read() : [];
        } catch (error) {
            this.#rejectInput(/** @type {Error} */ (error));
            return;
        }
        await this.#follow(() => call("submissions", { ...this.#editor.code, mode, inputs }));
    }

    /** @param {Error} error */
    #rejectInput(error) {
        showSide("code");
        this.#selectConsole("own-input");
        this.#ownInput.complain(error.message);
    }

    /** @param {() => Promise<{id: number}>} start */
    async #follow(start) {
        if (this.#busy) {
            return;
        }
        this.#setBusy(true);
        const waiting = element("p", { class: "empty waiting" }, waitingTexts.running);
        this.#showResult(waiting);
        try {
            const { id } = await start();
            const submission = await awaitResult(
                id,
                (state) => (waiting.textContent = waitingTexts[state]),
            );
            const view = resultView(submission, this.#exercise, (input) => this.#useInput(input));
            if (submission.mode === "submit" && submission.verdict === "AC") {
                view.append(this.#congratulation());
                openWalkthrough();
            }
            this.#showResult(view);
            announce(
                [...headline(submission), submission.result?.explanation]
                    .filter(Boolean)
                    .join(". "),
            );
            if (!byId("history").hidden) {
                this.#showHistory();
            }
        } catch (error) {
            if (!(error instanceof ApiError)) {
                throw error;
            }
            this.#showResult(element("p", { class: "problem", role: "alert" }, error.message));
        } finally {
            this.#setBusy(false);
        }
    }

    /** @param {boolean} busy */
    #setBusy(busy) {
        this.#busy = busy;
        // A truly disabled button would lose the keyboard's focus.
        for (const id of ["run", "submit"]) {
            byId(id).setAttribute("aria-disabled", String(busy));
        }
    }

    /** @param {HTMLElement} view */
    #showResult(view) {
        fill(byId("result"), view);
        showSide("code");
        this.#selectConsole("result");
        byId("result").scrollTop = 0;
        byId("console").scrollIntoView({ block: "nearest" });
    }

    #congratulation() {
        const read = () => {
            showSide("read");
            this.#selectReading("walkthrough");
            byId("walkthrough").focus();
        };
        return element(
            "div",
            { class: "passed" },
            element("p", {}, "Every test passes. The walkthrough is now open."),
            button("Read the walkthrough", read),
        );
    }

    /** @param {Case} input */
    #useInput(input) {
        this.#ownInput.load(input);
        showSide("code");
        this.#selectConsole("own-input");
        byId("own-query").focus();
    }

    async #showHistory() {
        const view = await historyView("submissions", this.#exercise, {
            useCode: async (/** @type {Code} */ code) =>
                (await this.#editor.load(code)) && showSide("code"),
            useInput: (input) => this.#useInput(input),
        });
        fill(byId("history"), view);
    }
}
