/** @import {Case, Exercise, Trial} from "../types.js" */
/** @import {Lines} from "./output.js" */
import { arrayText } from "../array_text.js";
import { element } from "../dom.js";
import { comparisonView } from "./comparison.js";
import { outputBlock, titledOutput } from "./output.js";

/**
 * A line for each argument, which can be pasted under "Your input".
 * @param {Case} input
 * @param {Exercise} exercise
 */
export function inputBlock(input, { signature }) {
    const width = Math.max(...signature.arguments.map(({ name }) => name.length));
    const lines = signature.arguments.map(
        ({ name }) => `${name.padEnd(width)} = ${arrayText(input[name])}`,
    );
    return outputBlock(lines.join("\n"), "input");
}

/**
 * Whether the code gave numbers that can be set against the expected ones.
 * @param {Trial} trial
 */
export function hasAnswer({ got, verdict }) {
    return (verdict === "AC" || verdict === "WA") && [got ?? []].flat(Infinity).length > 0;
}

/**
 * One case, with everything that the code did on it. The cause of a failure comes first.
 * @param {Trial} trial
 * @param {Exercise} exercise
 * @param {Lines} lines
 */
export function trialView(trial, exercise, lines) {
    const { message, printed } = trial;
    const answered = hasAnswer(trial);
    const cause = !answered && message && outputBlock(message, "error", lines);
    return element(
        "div",
        { class: "trial" },
        (cause || printed) &&
            element("div", { class: "beside" }, cause, titledOutput("Printed", printed)),
        inputBlock(trial, exercise),
        answered
            ? comparisonView(trial, exercise)
            : titledOutput("Expected", arrayText(trial.expected)),
        answered && message && element("p", { class: "remark" }, message),
    );
}
