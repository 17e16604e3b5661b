/** @import {Case, Code, Exercise, Result, Submission, Trial, Work} from "../types.js" */
/** @import {Lines} from "./output.js" */
import { button, element } from "../dom.js";
import {
    counted,
    languageOf,
    tag,
    timeText,
    titleOf,
    toneOf,
    verdictTitles,
    withCode,
} from "../labels.js";
import { outputBlock, titledOutput } from "./output.js";
import { runCasesView } from "./run_cases.js";
import { hasAnswer, trialView } from "./trial_view.js";

/**
 * What the reader can do with a result. A teacher who reads a student's can do none of it.
 * @typedef {object} Uses
 * @property {(input: Case) => void} [useInput]
 * @property {(code: Code) => void} [useCode]
 * @property {(language: string, number: number) => void} [showLine]
 * @property {() => void} [readWalkthrough]
 */

/**
 * The verdict in a few words.
 * @param {Submission} submission
 * @param {Exercise} exercise
 * @param {Work} work
 */
export function headline({ mode, result }, { examples }, { inputs = [] }) {
    const { verdict, score, trials = [] } = /** @type {Result} */ (result);
    if (mode === "submit") {
        return [verdictTitles[verdict], score === null ? "" : `${score} / 100`];
    }
    const right = trials.filter((trial) => trial.verdict === "AC").length;
    const count = Math.max(trials.length, examples.length + inputs.length);
    const skipped = count > trials.length ? `, ${count - trials.length} not run` : "";
    return [
        verdict === "AC" ? "Run passed" : verdictTitles[verdict],
        trials.length === 0 ? "" : `${right} of ${counted(count, "case")} right${skipped}`,
    ];
}

/**
 * @param {Submission} submission
 * @param {Result} result
 */
function languageAndUsage({ language, submitted_at }, { cpu_seconds, memory_bytes }) {
    const usage = [
        `${Math.max(1, Math.round(1000 * cpu_seconds))} ms`,
        `${Math.round(memory_bytes / 2 ** 20)} MiB`,
    ];
    const parts = [
        languageOf(language).title,
        timeText(submitted_at),
        ...(memory_bytes ? usage : []),
    ];
    return element("span", { class: "usage" }, parts.join(" · "));
}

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

/** @param {Result} result */
function diagnosis({ explanation, hint }) {
    return (
        explanation &&
        element(
            "div",
            { class: "diagnosis" },
            element("h3", {}, "The likely mistake"),
            element("p", {}, ...withCode(explanation)),
            hint && element("p", { class: "muted" }, ...withCode(hint)),
        )
    );
}

/**
 * A note is a sentence, which a traceback may follow.
 * @param {Result} result
 * @param {Lines} lines
 */
function noteList({ notes }, lines) {
    return notes.map((note) => {
        const [sentence, ...rest] = note.trimEnd().split("\n");
        return element(
            "div",
            { class: "note", role: "note" },
            element("p", {}, ...withCode(sentence)),
            rest.length > 0 && outputBlock(rest.join("\n"), "", lines),
        );
    });
}

/**
 * @param {Trial} trial
 * @param {Exercise} exercise
 * @param {Lines} lines
 * @param {Uses} uses
 */
function counterexampleView(trial, exercise, lines, { useInput }) {
    return [
        element(
            "div",
            { class: "heading" },
            element("h3", {}, hasAnswer(trial) ? "An input that shows it" : "On a small input"),
            useInput && button("Use as my input", () => useInput(trial)),
        ),
        trialView(trial, exercise, lines),
    ];
}

/** @param {() => void} readWalkthrough */
function congratulation(readWalkthrough) {
    return element(
        "div",
        { class: "passed" },
        element("p", {}, "Every test passes."),
        button("Read the walkthrough", readWalkthrough, { class: "needs-walkthrough" }),
    );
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
 * Everything below the heading. What made the code fail comes first.
 * @param {Submission} submission
 * @param {Exercise} exercise
 * @param {Work} work
 * @param {Uses} uses
 */
function findings(submission, exercise, work, uses) {
    const result = /** @type {Result} */ (submission.result);
    const { verdict, counterexample, trials = [] } = result;
    const lines = { file: result.file, showLine: uses.showLine?.bind(null, work.language) };
    const shownTrials = trials.length > 0 || !counterexample ? trials : [counterexample];
    const cases =
        trials.length > 0
            ? runCasesView(trials, work.inputs ?? [], exercise, lines)
            : shownTrials.flatMap((trial) => counterexampleView(trial, exercise, lines, uses));
    const message = notSaidBy(shownTrials, result.message);
    const graded = submission.mode === "submit" && verdict !== "CE" && result.groups.length > 0;
    const groups = graded && groupList(result);
    const notes = [
        ...noteList(result, lines),
        titledOutput("Printed while the file loaded", result.printed),
    ];

    if (verdict === "AC" || (verdict === "WA" && shownTrials.some(hasAnswer))) {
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
            remark && element("p", { class: "remark" }, remark),
        ];
    }
    const cause = message.trim() && outputBlock(message.trim(), "error", lines);
    return [cause, diagnosis(result), ...cases, ...notes, groups];
}

/**
 * @param {Submission} submission
 * @param {Exercise} exercise
 * @param {Work} work what was sent
 * @param {Uses} uses
 */
export function resultView(submission, exercise, work, uses) {
    const { result, mode, late } = submission;
    if (result === null) {
        return element("p", { class: "empty" }, "This has not been graded yet.");
    }
    const [title, detail] = headline(submission, exercise, work);
    const passed = mode === "submit" && result.verdict === "AC";
    return element(
        "div",
        { class: "result" },
        element(
            "div",
            { class: "heading" },
            element("h2", { class: toneOf(result.verdict) }, title),
            element("span", { class: "score" }, detail),
            late && tag("Late"),
            languageAndUsage(submission, result),
        ),
        result.verdict === "JE" &&
            element("p", {}, "The judge failed, not the code. This does not count as a zero."),
        ...findings(submission, exercise, work, uses),
        passed && uses.readWalkthrough && congratulation(uses.readWalkthrough),
    );
}
