// The one owner of the Result pane. It shows the student's latest run or submission, wherever and
// whenever that was sent, and never moves the focus or changes which pane is in sight.
/** @import {Uses} from "../results/result_view.js" */
/** @import {Code, Exercise, Mode, Submission, Summary, Work} from "../types.js" */
import { ApiError, get, post, throughOutages } from "../api.js";
import { announce, byId, element, fill } from "../dom.js";
import { languageOf } from "../labels.js";
import { headline, resultView } from "../results/result_view.js";

/** Short, so that the change from queued to running shows. */
const waitSeconds = 2;

const waitingTexts = {
    queued: "Waiting for a free judge…",
    running: "Running your code…",
    unsent: "Reconnecting… Keep this page open, and your code will be sent.",
    offline: "Reconnecting… Your submission is safe.",
};

/** crypto.randomUUID is missing over plain HTTP. */
const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Fires "arrive" when a result that was waited for is shown. */
export class CurrentResult extends EventTarget {
    #exercise;
    #uses;
    /** Numbers the requests to show something. Only the latest may draw. */
    #turn = 0;
    /** @type {?string} the request that is being sent or graded, as JSON */
    #pending = null;
    /** @type {?{submission: Submission, work: Work}} */
    #shown = null;
    /** @type {Code} */
    #inEditor = { language: "", source: "" };
    #staleMark = element("p", { class: "stale" });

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
     * A new attempt need not wait for the last one's result. The same request twice, as from a double
     * click, is sent once.
     * @param {Mode} mode
     * @param {Work} work
     */
    async send(mode, work) {
        const request = { exercise: this.#exercise.name, mode, ...work };
        if (JSON.stringify(request) === this.#pending) {
            return;
        }
        const body = { ...request, request_id: newRequestId() };
        await this.#wait(JSON.stringify(request), async (say) => {
            // If the answer is lost, the repeat finds the same attempt by its request_id.
            const sending = () => post("submissions", {}, body);
            return { id: (await throughOutages(sending, () => say("unsent"))).id, work };
        });
    }

    /**
     * Takes up what happened while the page was away, or on another device.
     * @param {Summary} [latest]
     */
    async catchUp(latest) {
        const shown = this.#shown?.submission;
        const known = shown && latest && latest.id <= shown.id;
        const regraded =
            known &&
            latest.id === shown.id &&
            (latest.score !== shown.score || latest.verdict !== shown.verdict);
        if (!latest || this.#pending !== null || (known && !regraded)) {
            return;
        }
        const turn = this.#turn;
        const path = `submissions/${latest.id}`;
        const [submission, work] = await Promise.all([get(path), get(`${path}/source`)]);
        if (turn !== this.#turn) {
            return;
        }
        if (submission.state === "done") {
            this.#show(submission, work);
        } else {
            this.#wait("", async () => ({ id: latest.id, work }));
        }
    }

    /**
     * Marks the result if it is not for this code.
     * @param {Code} code
     */
    compareWith(code) {
        this.#inEditor = code;
        const { language, source } = this.#shown?.work ?? code;
        let text = source === code.source ? "" : "Your code has changed since this result.";
        if (language !== code.language) {
            text = `This result is for your ${languageOf(language).title} code.`;
        }
        this.#staleMark.textContent = text;
    }

    /**
     * @param {string} request
     * @param {(say: (state: keyof waitingTexts) => void) => Promise<{id: number, work: Work}>} start
     */
    async #wait(request, start) {
        const turn = ++this.#turn;
        const isCurrent = () => turn === this.#turn;
        const waiting = element("p", { class: "empty waiting" }, waitingTexts.running);
        const say = (/** @type {keyof waitingTexts} */ state) => {
            waiting.textContent = waitingTexts[state];
        };
        this.#pending = request;
        fill(byId("result"), waiting);
        try {
            const { id, work } = await start(say);
            while (isCurrent()) {
                /** @type {Submission} */
                const submission = await throughOutages(
                    () => get(`submissions/${id}`, { wait: waitSeconds }),
                    () => say("offline"),
                );
                if (submission.state !== "done") {
                    say(submission.state);
                } else if (isCurrent()) {
                    this.#show(submission, work);
                    const said = [
                        ...headline(submission, this.#exercise, work),
                        submission.result?.explanation,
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
            fill(byId("result"), element("p", { class: "problem", role: "alert" }, error.message));
        } finally {
            if (isCurrent()) {
                this.#pending = null;
            }
        }
    }

    /**
     * @param {Submission} submission
     * @param {Work} work
     */
    #show(submission, work) {
        this.#shown = { submission, work };
        this.compareWith(this.#inEditor);
        const view = resultView(submission, this.#exercise, work, this.#uses);
        view.firstElementChild?.after(this.#staleMark);
        fill(byId("result"), view);
        byId("result").scrollTop = 0;
    }
}
