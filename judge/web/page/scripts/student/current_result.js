// The one owner of the Result pane. It shows the student's latest run or submission, wherever and
// whenever that was sent, and never moves the focus or changes which pane is in sight. If a run and a
// submission overlap, a line above the one leads to the other.
/** @import {Uses} from "../results/result_view.js" */
/** @import {Assignment, Code, Exercise, Mode, Summary, Work} from "../types.js" */
/** @import {UnsentSubmits} from "./unsent.js" */
import { get, post, throughOutages } from "../api.js";
import { button, byId, element, fill } from "../dom.js";
import { countingText } from "../results/counting.js";
import { ResultSlot } from "./result_slot.js";

const modeTitles = { run: "Run", submit: "Submit" };

/** @type {(mode: Mode) => Mode} */
const otherThan = (mode) => (mode === "run" ? "submit" : "run");

/** @param {Summary} summary */
const outcomeOf = ({ verdict, score, late }) => String([verdict, score, late]);

/** crypto.randomUUID is missing over plain HTTP. */
const newRequestId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Fires "arrive" when a result that was waited for has come. */
export class CurrentResult extends EventTarget {
    #exercise;
    #unsent;
    #slots;
    /** @type {Mode} whose slot is in sight */
    #mode = "run";
    /** @type {?Mode} whose result came while the other slot was in sight */
    #unseen = null;
    /** Counts what has been sent, so that a slow catching up cannot draw over it. */
    #sent = 0;
    /** @type {Code} */
    #inEditor = { language: "", source: "" };
    #frame = element("div");
    #otherStatus = element("p");
    #switch = button("", () => this.#bringUp(otherThan(this.#mode)));
    #otherLine = element("div", { class: "banner other-result" }, this.#otherStatus, this.#switch);

    /**
     * @param {Exercise} exercise
     * @param {Uses} uses
     * @param {UnsentSubmits} unsent
     */
    constructor(exercise, uses, unsent) {
        super();
        this.#exercise = exercise;
        this.#unsent = unsent;
        const newSlot = () => new ResultSlot(exercise, uses);
        this.#slots = { run: newSlot(), submit: newSlot() };
        for (const mode of /** @type {const} */ (["run", "submit"])) {
            this.#slots[mode].addEventListener("change", () => {
                this.compareWith(this.#inEditor);
                this.#describeOther();
            });
            this.#slots[mode].addEventListener("arrive", () => {
                this.#unseen = mode === this.#mode ? this.#unseen : mode;
                this.dispatchEvent(new Event("arrive"));
            });
        }
    }

    /**
     * A new attempt need not wait for the last one's result. The same request twice, as from a double
     * click, is sent once.
     * @param {Mode} mode
     * @param {Work} work
     */
    async send(mode, work) {
        const { language, source, archive, part, inputs } = work;
        const code = archive ? { archive } : { language, source };
        const request = { exercise: this.#exercise.name, mode, part, inputs, ...code };
        this.#sent += 1;
        this.#start(mode);
        if (JSON.stringify(request) === this.#slots[mode].pending) {
            return;
        }
        const body = { ...request, request_id: newRequestId() };
        await this.#slots[mode].wait(JSON.stringify(request), work, (say) => {
            // If the answer is lost, the repeat finds the same attempt by its request_id.
            const sending = () => post("submissions", {}, body);
            // A Submit keeps the time at which it first arrived, if it is repeated as it was.
            const sent = throughOutages(
                sending,
                ({ isOutage }) => say(isOutage ? "unsent" : "busy"),
                mode === "submit",
            );
            if (mode === "submit") {
                this.#unsent.track(body.exercise, body.request_id, sent);
            }
            return sent;
        });
    }

    /**
     * Takes up what happened while the page was away, or on another device.
     * @param {Summary[]} summaries newest first
     * @param {Assignment} standing
     */
    async catchUp(summaries, standing) {
        const [latest] = summaries;
        const other = latest && summaries.find(({ mode }) => mode !== latest.mode);
        if (other && (other.state !== "done" || this.#slots[other.mode].shown)) {
            await this.#takeUp(other, false);
        }
        if (latest) {
            await this.#takeUp(latest, true);
        }
        const { shown, counting } = this.#slots.submit;
        const summary = summaries.find(({ id }) => id === shown?.submission.id);
        counting.textContent = summary ? countingText(summary, standing, "your") : "";
    }

    /**
     * Marks the results that are not for this code.
     * @param {Code} code
     */
    compareWith(code) {
        this.#inEditor = code;
        Object.values(this.#slots).forEach((slot) => slot.compareWith(code));
    }

    /**
     * @param {Summary} summary
     * @param {boolean} isLatest
     */
    async #takeUp(summary, isLatest) {
        const { id, mode } = summary;
        const slot = this.#slots[mode];
        const shown = slot.shown?.submission;
        const isNew = !shown || id > shown.id;
        // A regrade or a change of rules may alter a result that is already drawn.
        const altered = !isNew && id === shown.id && outcomeOf(summary) !== outcomeOf(shown);
        if (slot.pending !== null || !(isNew || altered)) {
            return;
        }
        const [sent, path] = [this.#sent, `submissions/${id}`];
        const [submission, work] = await Promise.all([get(path), get(`${path}/source`)]);
        if (sent !== this.#sent) {
            return;
        }
        if (submission.state === "done") {
            slot.show(submission, work);
        } else {
            slot.wait("", work, async () => summary);
        }
        // What this tab has sent is newer than anything that the server has listed.
        if (isNew && isLatest && !this.#slots[otherThan(mode)].pending) {
            this.#start(mode);
        }
    }

    /** @param {Mode} mode */
    #start(mode) {
        const other = otherThan(mode);
        this.#otherLine.hidden = this.#slots[other].pending === null && this.#unseen !== other;
        fill(byId("result"), this.#otherLine, this.#frame);
        this.#bringUp(mode);
    }

    /** @param {Mode} mode */
    #bringUp(mode) {
        this.#mode = mode;
        this.#unseen = this.#unseen === mode ? null : this.#unseen;
        fill(this.#frame, this.#slots[mode].view);
        this.#describeOther();
        byId("result").scrollTop = 0;
    }

    #describeOther() {
        const other = otherThan(this.#mode);
        this.#otherStatus.textContent = `Your ${modeTitles[other]}: ${this.#slots[other].status}`;
        this.#switch.textContent = `Show the ${modeTitles[other]}`;
    }
}
