/** @import {Code, Exercise, SourceFile, Standing, Submission, Summary, Work} from "../types.js" */
/** @import {Uses} from "./result_view.js" */
import { get } from "../api.js";
import { codeBlock } from "../code_block.js";
import { button, element, fill, showItems } from "../dom.js";
import { languageOf, tag, timeText, verdictBadge } from "../labels.js";
import { countingText } from "./counting.js";
import { resultView } from "./result_view.js";

/**
 * The files of a zip, each of which unfolds into its code.
 * @param {SourceFile[]} files
 * @param {string} language
 */
export function filesView(files, language) {
    return files.map(({ name, source }) => {
        const details = element("details", { class: "file" }, element("summary", {}, name));
        const draw = () =>
            details.append(
                source === null ? "This file is not text." : codeBlock(source, language),
            );
        details.addEventListener("toggle", draw, { once: true });
        return details;
    });
}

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
            useCode &&
                button(code.archive ? "Use this zip" : "Load into the editor", () => useCode(code)),
        ),
        ...(code.files?.length
            ? filesView(code.files, code.language)
            : [codeBlock(code.source, code.language)]),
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
            summary.late &&
                tag(summary.late_penalty ? `Late: ${summary.late_penalty}% off` : "Late"),
            summary.counts && tag("Counts", "active"),
        ),
        element(
            "span",
            { class: isRun ? "muted" : "score" },
            isRun ? "Run" : String(summary.earned ?? "–"),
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
    #whose;
    #uses;

    /**
     * @param {HTMLElement} parent
     * @param {Exercise} exercise
     * @param {"your"|"the"} whose for the student, or for the teacher
     * @param {Uses} uses
     */
    constructor(parent, exercise, whose, uses = {}) {
        this.#whose = whose;
        this.#exercise = exercise;
        this.#uses = uses;
        fill(parent, this.#list, this.#none);
    }

    /**
     * @param {Summary[]} summaries
     * @param {Standing} standing
     */
    show(summaries, standing) {
        this.#none.textContent = "Nothing has been run or submitted yet.";
        this.#none.hidden = summaries.length > 0;
        const entries = summaries.map((summary) => ({
            summary,
            counting: countingText(summary, standing, this.#whose),
        }));
        showItems(this.#list, entries, ({ summary, counting }) => this.#entry(summary, counting));
    }

    /**
     * @param {Summary} summary
     * @param {string} counting
     */
    #entry(summary, counting) {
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
                element("p", { class: "counting" }, counting),
                resultView(submission, this.#exercise, work, this.#uses),
                ...sourceView(work, this.#uses.useCode),
            );
        });
        details.open = this.#open.has(summary.id);
        return details;
    }
}
