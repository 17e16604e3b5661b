// The result of a homework: a line for each part, which unfolds into its findings.
/** @import {Case, Exercise, Part, PartResult, Result} from "../types.js" */
/** @import {Lines} from "./output.js" */
import { element, fill } from "../dom.js";
import { toneOf, verdictTitles } from "../labels.js";
import { findings, loadingOutput, noteList } from "./findings.js";

/**
 * An old result may have a part that the exercise has since lost.
 * @param {Exercise} exercise
 * @param {string} name
 * @returns {Part}
 */
export function partNamed({ parts }, name) {
    const lost = { name, signature: null, examples: [], tolerance: 0 };
    return parts.find((part) => part.name === name) ?? lost;
}

/** @param {PartResult} result */
function partSummary({ name, verdict, score, forbidden }) {
    const outcome = verdict === "AC" ? "Passed" : verdictTitles[verdict];
    return element(
        "summary",
        {},
        element("code", {}, name),
        element(
            "span",
            { class: `status ${toneOf(verdict)}` },
            forbidden ? "Forbidden call" : outcome,
        ),
        score !== null && element("span", { class: "score" }, `${score} / 100`),
    );
}

/**
 * Parts that failed come first, and the first of them is unfolded, so that its cause is in sight.
 * What every part has in common, such as a note on how the file loaded, is shown once.
 * @param {Result} whole
 * @param {Exercise} exercise
 * @param {{inputs: Case[], lines: Lines, useInput?: (input: Case, part: string) => void}} setting
 */
export function partsView({ parts = [], notes, printed }, exercise, { inputs, lines, useInput }) {
    const failed = parts.filter(({ verdict }) => verdict !== "AC");
    const unfolded = parts.length === 1 ? parts[0] : failed[0];
    const folds = [...failed, ...parts.filter(({ verdict }) => verdict === "AC")].map((result) => {
        const body = element("div", { class: "unfolded" });
        const details = element("details", { class: "part" }, partSummary(result), body);
        const own = {
            ...result,
            notes: result.notes.filter((note) => !notes.includes(note)),
            printed: result.printed === printed ? "" : result.printed,
        };
        const setting = {
            part: partNamed(exercise, result.name),
            inputs,
            lines,
            useInput: useInput && ((/** @type {Case} */ input) => useInput(input, result.name)),
        };
        const draw = () => {
            const found = findings(own, setting).filter(Boolean);
            fill(body, ...(found.length > 0 ? found : ["Nothing is wrong with this part."]));
        };
        details.open = result === unfolded;
        if (details.open) {
            draw();
        } else {
            details.addEventListener("toggle", draw, { once: true });
        }
        return details;
    });
    return [
        element("div", { class: "parts" }, ...folds),
        ...noteList(notes, lines),
        loadingOutput(printed),
    ];
}
