/** @import {Case, Exercise, Result, Submission, Trial} from "./types.js" */
import { button, element, fill } from "./dom.js";
import { titleOf, toneOf, verdictTitles, withCode } from "./labels.js";
import { messageView, trialView } from "./trial_view.js";

/**
 * The verdict in a few words.
 * @param {Submission} submission
 */
export function headline({ mode, result }) {
    const { verdict, score, trials = [] } = /** @type {Result} */ (result);
    const passed = trials.filter((trial) => trial.verdict === "AC").length;
    if (mode === "submit") {
        return [verdictTitles[verdict], score === null ? "" : `${score} / 100`];
    }
    return [
        verdict === "AC" ? "Run passed" : verdictTitles[verdict],
        trials.length === 0 ? "" : `${passed} of ${trials.length} cases right`,
    ];
}

/** @param {Result} result */
function usage({ cpu_seconds, memory_bytes }) {
    const milliseconds = Math.max(1, Math.round(1000 * cpu_seconds));
    const text = `${milliseconds} ms · ${Math.round(memory_bytes / 2 ** 20)} MiB`;
    return (
        memory_bytes > 0 &&
        element("span", { class: "usage", title: "Slowest case and peak memory" }, text)
    );
}

/**
 * @param {Result} result
 * @param {Exercise} exercise
 */
function groupList({ groups }, { points }) {
    const items = groups.map(({ name, verdict }) => {
        const won = verdict === "AC";
        const outcome = won ? "Passed" : verdictTitles[verdict];
        return element(
            "li",
            { class: toneOf(verdict) },
            element("span", { class: "name" }, titleOf(name)),
            element("span", {}, outcome),
            points[name] > 0 &&
                element("span", { class: "points" }, `${won ? points[name] : 0}/${points[name]}`),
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
 * A button for each case of a run. It starts at the first that failed, or else at the student's own.
 * @param {Trial[]} trials
 * @param {Exercise} exercise
 */
function trialChooser(trials, { examples, tolerance }) {
    const shown = element("div");
    const buttons = trials.map((trial, index) => {
        const name = index < examples.length ? `Example ${index + 1}` : "Your input";
        const right = trial.verdict === "AC";
        return button(`${right ? "✓" : "✗"} ${name}`, () => choose(index), {
            class: toneOf(trial.verdict),
            "aria-label": `${name}: ${right ? "right" : verdictTitles[trial.verdict]}`,
        });
    });

    /** @param {number} chosen */
    function choose(chosen) {
        buttons.forEach((each, index) =>
            each.setAttribute("aria-pressed", String(index === chosen)),
        );
        fill(shown, trialView(trials[chosen], tolerance));
    }

    const failed = trials.findIndex((trial) => trial.verdict !== "AC");
    const own = trials.length > examples.length ? examples.length : 0;
    choose(failed >= 0 ? failed : own);
    return [element("div", { class: "choices" }, ...buttons), shown];
}

/**
 * @param {Trial} trial
 * @param {Exercise} exercise
 * @param {(input: Case) => void} [useInput]
 */
function counterexample(trial, { tolerance }, useInput) {
    return [
        element(
            "div",
            { class: "heading" },
            element("h3", {}, "An input that shows it"),
            useInput && button("Use as my input", () => useInput(trial)),
        ),
        trialView(trial, tolerance),
    ];
}

/**
 * @param {Submission} submission
 * @param {Exercise} exercise
 * @param {(input: Case) => void} [useInput] loads the counterexample
 */
export function resultView(submission, exercise, useInput) {
    const { result, mode } = submission;
    if (result === null) {
        return element("p", { class: "empty" }, "This has not been graded yet.");
    }
    const { verdict, message, trials = [] } = result;
    const [title, detail] = headline(submission);
    let cases = result.counterexample
        ? counterexample(result.counterexample, exercise, useInput)
        : [];
    if (trials.length > 0) {
        cases = trialChooser(trials, exercise);
    }
    const saidBelow = [...trials, result.counterexample].some(
        (trial) => trial?.message && message.includes(trial.message),
    );
    const graded = mode === "submit" && verdict !== "CE" && result.groups.length > 0;
    return element(
        "div",
        { class: "result" },
        element(
            "div",
            { class: "heading" },
            element("h2", { class: toneOf(verdict) }, title),
            element("span", { class: "score" }, detail),
            usage(result),
        ),
        verdict === "JE" &&
            element("p", {}, "The judge failed, not the code. This does not count as a zero."),
        graded && groupList(result, exercise),
        diagnosis(result),
        ...cases,
        !saidBelow && messageView(result),
    );
}
