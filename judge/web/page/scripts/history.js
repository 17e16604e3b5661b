/** @import {Case, Code, Exercise, Submission, Summary} from "./types.js" */
import { call } from "./api.js";
import { button, element, fill } from "./dom.js";
import { codeBlock } from "./highlight.js";
import { languages, statusOf, timeOf } from "./labels.js";
import { resultView } from "./result_view.js";

/** @typedef {{useCode?: (code: Code) => unknown, useInput?: (input: Case) => void}} Uses */

/**
 * A line that unfolds into the result and the source.
 * @param {Summary} summary
 * @param {Exercise} exercise
 * @param {Uses} uses
 */
function entry(summary, exercise, { useCode, useInput }) {
    const isRun = summary.mode === "run";
    const body = element("div", { class: "unfolded" });
    const details = element(
        "details",
        {},
        element(
            "summary",
            {},
            isRun && summary.verdict === "AC"
                ? element("span", { class: "status" }, "Run passed")
                : statusOf(summary),
            element(
                "span",
                { class: isRun ? "muted" : "score" },
                isRun ? "Run" : String(summary.score ?? "–"),
            ),
            element("span", {}, languages[summary.language].title),
            element("span", { class: "muted" }, timeOf(summary)),
        ),
        body,
    );
    details.addEventListener("toggle", async () => {
        if (details.open) {
            const path = `submissions/${summary.id}`;
            /** @type {[Submission, Code]} */
            const [submission, code] = await Promise.all([call(path), call(`${path}/source`)]);
            fill(
                body,
                resultView(submission, exercise, useInput),
                element(
                    "div",
                    { class: "heading" },
                    element("h3", {}, "Code"),
                    useCode && button("Load into the editor", () => useCode(code)),
                ),
                codeBlock(code.source, code.language),
            );
        }
    });
    return details;
}

/**
 * Somebody's runs and submissions, newest first.
 * @param {string} path of their history in the API
 * @param {Exercise} exercise
 * @param {Uses} uses
 */
export async function historyView(path, exercise, uses = {}) {
    /** @type {{submissions: Summary[]}} */
    const { submissions } = await call(path);
    if (submissions.length === 0) {
        return element("p", { class: "empty" }, "Nothing has been run or submitted yet.");
    }
    return element(
        "div",
        { class: "history" },
        ...submissions.map((each) => entry(each, exercise, uses)),
    );
}
