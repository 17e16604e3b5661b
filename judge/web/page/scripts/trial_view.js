/** @import {Trial, Verdict} from "./types.js" */
import { caseText } from "./cases.js";
import { bar, button, element, fill } from "./dom.js";

const rowsAtFirst = 12;
const maxRows = 2000;

/** @param {number|string|undefined} weight */
function weightText(weight) {
    if (typeof weight !== "number") {
        return { nan: "NaN", inf: "∞", "-inf": "−∞" }[weight ?? ""] ?? "none";
    }
    // Seven places show every difference that is too large to pass.
    const plain = weight === 0 || (Math.abs(weight) >= 1e-6 && Math.abs(weight) < 1e4);
    return plain ? weight.toFixed(7) : weight.toExponential(3);
}

/**
 * @param {number|string|undefined} weight
 * @param {string} tone
 */
function weightCell(weight, tone) {
    const mark = { good: "✓", bad: "✗" }[tone];
    const label = tone === "good" ? "right" : "wrong";
    return element(
        "td",
        {},
        element(
            "div",
            { class: "weight" },
            bar(Number(weight), tone),
            element("span", {}, weightText(weight)),
            mark && element("span", { class: tone, role: "img", "aria-label": label }, mark),
        ),
    );
}

/**
 * Expected against actual. Of a long list it starts with the wrong ones.
 * @param {Trial} trial
 * @param {number} tolerance
 */
function weightsTable({ expected, got, verdict }, tolerance) {
    const isRight = (/** @type {number} */ index) =>
        verdict === "AC" ||
        Math.abs(Number(got[index]) - expected[index]) <= tolerance + Number.EPSILON;
    const row = (/** @type {number} */ index) =>
        element(
            "tr",
            {},
            element("th", { scope: "row" }, String(index + 1)),
            weightCell(expected[index], ""),
            weightCell(got[index], isRight(index) ? "good" : "bad"),
        );
    const all = [...Array(Math.min(maxRows, Math.max(expected.length, got.length))).keys()];
    const first = [...all.filter((index) => !isRight(index)), ...all.filter(isRight)]
        .slice(0, rowsAtFirst)
        .sort((left, right) => left - right);
    const body = element("tbody", {}, ...first.map(row));
    const titles = ["Key", "Expected", "Actual"].map((title) =>
        element("th", { scope: "col" }, title),
    );
    const more = button(`Show ${all.length} weights`, () => {
        fill(body, ...all.map(row));
        more.remove();
    });
    return [
        element(
            "table",
            { class: "weights" },
            element("thead", {}, element("tr", {}, ...titles)),
            body,
        ),
        all.length > first.length && more,
    ];
}

/**
 * @param {string} text
 * @param {string} className
 */
function outputBlock(text, className = "") {
    return element("pre", { class: `output ${className}`, tabindex: "0" }, text.trimEnd());
}

/**
 * A traceback or a compiler's errors stand out. A remark on the weights only adds to their table.
 * @param {{verdict: Verdict, message: string}} outcome
 */
export function messageView({ verdict, message }) {
    const remark = verdict === "AC" || (verdict === "WA" && !message.trim().includes("\n"));
    return (
        message &&
        (remark ? element("p", { class: "remark" }, message) : outputBlock(message, "error"))
    );
}

/**
 * One case, with everything that the code did on it.
 * @param {Trial} trial
 * @param {number} tolerance
 */
export function trialView(trial, tolerance) {
    const { query, keys } = caseText(trial);
    return element(
        "div",
        { class: "trial" },
        outputBlock(`query = ${query}\nkeys  = ${keys}`),
        ...weightsTable(trial, tolerance),
        messageView(trial),
        trial.printed && element("h3", {}, "Printed"),
        trial.printed && outputBlock(trial.printed),
    );
}
