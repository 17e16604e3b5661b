// What the judge found out about one function: a whole exercise, or one part of a homework.
/** @import {Case, Clue, Part, Result, Trial} from "../types.js" */
/** @import {Lines} from "./output.js" */
import { button, element } from "../dom.js";
import { titleOf, toneOf, verdictTitles, withCode } from "../labels.js";
import { outputBlock, titledOutput, withLineLinks } from "./output.js";
import { runCasesView } from "./run_cases.js";
import { hasAnswer, trialView } from "./trial_view.js";

/**
 * @typedef {object} Setting
 * @property {Part} part
 * @property {Case[]} inputs the student's own, in a run
 * @property {Lines} lines
 * @property {(input: Case) => void} [useInput]
 */

/** @param {Result} result */
function groupList({ groups }) {
    const items = groups.map(({ name, verdict, points }) => {
        const won = verdict === "AC";
        return element(
            "li",
            { class: toneOf(verdict) },
            element("span", { class: "name" }, titleOf(name)),
            element("span", {}, won ? "Passed" : verdictTitles[verdict]),
            points > 0 && element("span", { class: "points" }, `${won ? points : 0}/${points}`),
        );
    });
    return element("ul", { class: "groups", "aria-label": "Groups of tests" }, ...items);
}

/** @param {Clue[]} clues */
export function clueLines(clues) {
    return clues.map(({ text }) => element("p", { class: "clue" }, ...withCode(text)));
}

/** @param {Result} result */
function diagnosis({ explanation, hint, clues = [] }) {
    return (
        (explanation || clues.length > 0) &&
        element(
            "div",
            { class: "diagnosis" },
            explanation && element("h3", {}, "The likely mistake"),
            explanation && element("p", {}, ...withCode(explanation)),
            hint && element("p", { class: "muted" }, ...withCode(hint)),
            clues.length > 0 && element("h3", {}, clues.length > 1 ? "Clues" : "A clue"),
            ...clueLines(clues),
        )
    );
}

/**
 * A note is a sentence, which a traceback may follow.
 * @param {string[]} notes
 * @param {Lines} lines
 */
export function noteList(notes, lines) {
    return notes.map((note) => {
        const [sentence, ...rest] = note.trimEnd().split("\n");
        const pieces = withCode(sentence).flatMap(
            /** @returns {(Node|string)[]} */
            (piece) => (typeof piece === "string" ? withLineLinks(piece, lines) : [piece]),
        );
        return element(
            "div",
            { class: "note", role: "note" },
            element("p", {}, ...pieces),
            rest.length > 0 && outputBlock(rest.join("\n"), "", lines),
        );
    });
}

/** @param {string} printed */
export function loadingOutput(printed) {
    return titledOutput("Printed while the file loaded", printed);
}

/**
 * @param {Trial} trial
 * @param {Setting} setting
 */
function counterexampleView(trial, { part, lines, useInput }) {
    return [
        element(
            "div",
            { class: "heading" },
            element("h3", {}, hasAnswer(trial) ? "An input that shows it" : "On a small input"),
            useInput && button("Use as my input", () => useInput(trial)),
        ),
        trialView(trial, part, lines),
    ];
}

/**
 * A result's message starts with that of a failed case, which need not be shown twice.
 * @param {Trial[]} trials
 * @param {string} message
 */
function notSaidBy(trials, message) {
    const said = trials.find((trial) => trial.message && message.includes(trial.message))?.message;
    return said ? message.slice(message.indexOf(said) + said.length) : message;
}

/**
 * What made the code fail comes first, and what it printed as it loaded, which may be long, last.
 * @param {Result} result
 * @param {Setting} setting
 */
export function findings(result, setting) {
    const { verdict, counterexample, trials = [] } = result;
    const { part, inputs, lines } = setting;
    const shownTrials = trials.length > 0 || !counterexample ? trials : [counterexample];
    const cases =
        trials.length > 0
            ? runCasesView(trials, inputs, part, lines)
            : shownTrials.flatMap((trial) => counterexampleView(trial, setting));
    const message = notSaidBy(shownTrials, result.message);
    const groups = verdict !== "CE" && result.groups.length > 0 && groupList(result);
    const notes = noteList(result.notes, lines);
    const printed = loadingOutput(result.printed);

    if (
        verdict === "AC" ||
        (verdict === "WA" && !result.forbidden && shownTrials.some(hasAnswer))
    ) {
        // The message's first line only sums up the numbers. What follows it, such as a compiler's
        // warnings, may be the cause.
        const [remark, ...rest] = message.split("\n");
        const warnings = rest.join("\n").trim();
        return [
            warnings && outputBlock(warnings, "warning", lines),
            diagnosis(result),
            groups,
            ...notes,
            ...cases,
            remark && element("p", { class: "remark" }, ...withCode(remark)),
            printed,
        ];
    }
    const cause = message.trim() && outputBlock(message.trim(), "error", lines);
    return [cause, diagnosis(result), ...cases, ...notes, groups, printed];
}
