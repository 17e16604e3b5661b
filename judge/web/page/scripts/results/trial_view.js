/** @import {Case, Part, Trial} from "../types.js" */
/** @import {Lines} from "./output.js" */
import { arrayText } from "../array_text.js";
import { element } from "../dom.js";
import { withCode } from "../labels.js";
import { comparisonView, isMisshapen, outputText } from "./comparison.js";
import { outputBlock, titledOutput } from "./output.js";

/** What a trial holds besides its arguments. */
const outcomeKeys = ["expected", "got", "verdict", "message", "printed", "_wrong"];

/**
 * A line for each argument, which can be pasted under "Your input".
 * @param {Case} input
 */
export function inputBlock(input) {
    const names = Object.keys(input).filter((name) => !outcomeKeys.includes(name));
    const width = Math.max(...names.map((name) => name.length));
    const lines = names.map((name) => `${name.padEnd(width)} = ${arrayText(input[name])}`);
    return outputBlock(lines.join("\n"), "input");
}

/**
 * Whether the code gave numbers that can be set against the expected ones.
 * @param {Trial} trial
 */
export function hasAnswer({ got, verdict }) {
    return (verdict === "AC" || verdict === "WA") && [got].flat(Infinity).length > 0;
}

/**
 * One case, with everything that the code did on it. The cause of a failure comes first.
 * @param {Trial} trial
 * @param {Part} part
 * @param {Lines} lines
 */
export function trialView(trial, part, lines) {
    const { message, printed } = trial;
    const answered = hasAnswer(trial);
    const leads = !answered || isMisshapen(trial);
    const cause =
        leads &&
        message &&
        (answered
            ? element("p", { class: "problem" }, ...withCode(message))
            : outputBlock(message, "error", lines));
    return element(
        "div",
        { class: "trial" },
        (cause || printed) &&
            element("div", { class: "beside" }, cause, titledOutput("Printed", printed)),
        inputBlock(trial),
        answered
            ? comparisonView(trial, part)
            : titledOutput("Expected", outputText(trial.expected)),
        !leads && message && element("p", { class: "remark" }, ...withCode(message)),
    );
}
