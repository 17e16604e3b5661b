/** @import {Code, Exercise, Submission, Summary, Work} from "../types.js" */
/** @import {Uses} from "./result_view.js" */
import { get } from "../api.js";
import { codeBlock } from "../code_block.js";
import { button, element, fill, showItems } from "../dom.js";
import { languageOf, tag, timeText, verdictBadge } from "../labels.js";
import { resultView } from "./result_view.js";

/**
 * @param {Code} code
 * @param {(code: Code) => void} [useCode]
 */
export function sourceView(code, useCode) {
    return [
        element(
            "div",
            { class: "heading" },
            element("h3", {}, "Code"),
            useCode && button("Load into the editor", () => useCode(code)),
        ),
        codeBlock(code.source, code.language),
    ];
}

/** @param {Summary} summary */
function summaryLine(summary) {
    const isRun = summary.mode === "run";
    return element(
        "summary",
        { id: `attempt-${summary.id}` },
        element(
            "span",
            { class: "tagged" },
            isRun && summary.verdict === "AC"
                ? element("span", { class: "status" }, "Run passed")
                : verdictBadge(summary),
            summary.late && tag("Late"),
        ),
        element(
            "span",
            { class: isRun ? "muted" : "score" },
            isRun ? "Run" : String(summary.score ?? "–"),
        ),
        element("span", {}, languageOf(summary.language).title),
        element("span", { class: "muted" }, timeText(summary.submitted_at)),
    );
}

/** Somebody's runs and submissions, newest first. Each unfolds into its result and its code. */
export class HistoryList {
    #list = element("div", { class: "history" });
    #none = element("p", { class: "empty" }, "Loading…");
    /** @type {Set<number>} so that an entry stays open when its result arrives */
    #open = new Set();
    #exercise;
    #uses;

    /**
     * @param {HTMLElement} parent
     * @param {Exercise} exercise
     * @param {Uses} uses
     */
    constructor(parent, exercise, uses = {}) {
        this.#exercise = exercise;
        this.#uses = uses;
        fill(parent, this.#list, this.#none);
    }

    /** @param {Summary[]} summaries */
    show(summaries) {
        this.#none.textContent = "Nothing has been run or submitted yet.";
        this.#none.hidden = summaries.length > 0;
        showItems(this.#list, summaries, (summary) => this.#entry(summary));
    }

    /** @param {Summary} summary */
    #entry(summary) {
        const body = element("div", { class: "unfolded" });
        const details = element("details", {}, summaryLine(summary), body);
        details.addEventListener("toggle", async () => {
            if (!details.open) {
                this.#open.delete(summary.id);
                return;
            }
            this.#open.add(summary.id);
            const path = `submissions/${summary.id}`;
            /** @type {[Submission, Work]} */
            const [submission, work] = await Promise.all([get(path), get(`${path}/source`)]);
            fill(
                body,
                resultView(submission, this.#exercise, work, this.#uses),
                ...sourceView(work, this.#uses.useCode),
            );
        });
        details.open = this.#open.has(summary.id);
        return details;
    }
}
