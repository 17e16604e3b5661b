/** @import {Uses} from "../results/result_view.js" */
/** @import {Code, Exercise, Submission, Work} from "../types.js" */
import { ApiError, get, throughOutages } from "../api.js";
import { announce, element, fill } from "../dom.js";
import { languageOf } from "../labels.js";
import { headline, resultView } from "../results/result_view.js";

/** Short, so that the change from queued to running shows. */
const waitSeconds = 2;

const waitingTexts = {
    queued: "Waiting for a free judge…",
    running: "Running your code…",
    unsent: "Reconnecting… Keep this page open, and your code will be sent.",
    busy: "The server is busy. Keep this page open, and your code will be sent.",
    offline: "Reconnecting… Your submission is safe.",
};

/** @typedef {(state: keyof waitingTexts) => void} Say */

/**
 * The latest run, or the latest submission, from when it is sent until it has its result. Fires
 * "change" when `status` changes, and "arrive" when a result that was waited for is drawn.
 */
export class ResultSlot extends EventTarget {
    view = element("div");
    /** What the view shows, in a few words. */
    status = "";
    /** @type {?string} the request that is being sent or graded, as JSON */
    pending = null;
    /** @type {?{submission: Submission, work: Work}} */
    shown = null;
    /** Says which score counts, if it is not this one as it stands. */
    counting = element("p", { class: "counting" });
    #staleMark = element("p", { class: "stale" });
    /** Numbers the requests to show something. Only the latest may draw. */
    #turn = 0;
    #exercise;
    #uses;

    /**
     * @param {Exercise} exercise
     * @param {Uses} uses
     */
    constructor(exercise, uses) {
        super();
        this.#exercise = exercise;
        this.#uses = uses;
    }

    /**
     * Marks the result if it is not for this code.
     * @param {Code} code
     */
    compareWith(code) {
        const sent = this.shown?.work ?? code;
        const contents = (/** @type {Code} */ each) =>
            each.archive ? JSON.stringify(each.files) : each.source;
        let text =
            contents(sent) === contents(code) ? "" : "Your code has changed since this result.";
        if (sent.language !== code.language) {
            text = `This result is for your ${languageOf(sent.language).title} code.`;
        } else if (sent.archive && !code.archive) {
            text = "This result is for a zip, not for the code in the editor.";
        }
        this.#staleMark.textContent = text;
    }

    /**
     * @param {string} request
     * @param {Work} work
     * @param {(say: Say) => Promise<{id: number}>} start
     */
    async wait(request, work, start) {
        const turn = ++this.#turn;
        const isCurrent = () => turn === this.#turn;
        const waiting = element("p", { class: "empty waiting" });
        /** @type {Say} */
        const say = (state) => {
            waiting.textContent = waitingTexts[state];
            if (isCurrent()) {
                this.#report(waitingTexts[state]);
            }
        };
        this.pending = request;
        fill(this.view, waiting);
        say("running");
        try {
            const { id } = await start(say);
            while (isCurrent()) {
                /** @type {Submission} */
                const submission = await throughOutages(
                    () => get(`submissions/${id}`, { wait: waitSeconds }),
                    () => say("offline"),
                );
                if (submission.state !== "done") {
                    say(submission.state);
                } else if (isCurrent()) {
                    this.show(submission, work);
                    const said = [
                        ...headline(submission, this.#exercise, work),
                        submission.result?.explanation ?? submission.result?.clues?.[0]?.text,
                    ];
                    announce(said.filter(Boolean).join(". "));
                    this.dispatchEvent(new Event("arrive"));
                    break;
                }
            }
        } catch (error) {
            // A refusal matters even if the pane has moved on, so it is then left to the dialog.
            if (!(error instanceof ApiError) || error.status === 401 || !isCurrent()) {
                throw error;
            }
            fill(this.view, element("p", { class: "problem", role: "alert" }, error.message));
            this.#report(error.message);
        } finally {
            if (isCurrent()) {
                this.pending = null;
            }
        }
    }

    /**
     * @param {Submission} submission
     * @param {Work} work
     */
    show(submission, work) {
        this.shown = { submission, work };
        this.counting.textContent = "";
        const view = resultView(submission, this.#exercise, work, this.#uses);
        view.firstElementChild?.after(this.counting, this.#staleMark);
        fill(this.view, view);
        this.#report(headline(submission, this.#exercise, work).filter(Boolean).join(", "));
    }

    /** @param {string} status */
    #report(status) {
        this.status = status;
        this.dispatchEvent(new Event("change"));
    }
}
