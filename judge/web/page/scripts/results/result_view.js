/** @import {Case, Code, Exercise, Result, Submission, Work} from "../types.js" */
import { button, element } from "../dom.js";
import { counted, languageOf, tag, timeText, toneOf, verdictTitles } from "../labels.js";
import { findings } from "./findings.js";
import { partNamed, partsView } from "./parts_view.js";

/**
 * What the reader can do with a result. A teacher who reads a student's can do none of it.
 * @typedef {object} Uses
 * @property {(input: Case, part?: string) => void} [useInput]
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
export function headline({ mode, result }, exercise, { inputs = [] }) {
    const whole = /** @type {Result} */ (result);
    const { verdict, score, parts = [] } = whole;
    if (mode === "submit") {
        return [verdictTitles[verdict], score === null ? "" : `${score} / 100`];
    }
    const title = verdict === "AC" ? "Run passed" : verdictTitles[verdict];
    if (parts.length > 1) {
        const passed = parts.filter((part) => part.verdict === "AC").length;
        return [title, `${passed} of ${parts.length} parts right`];
    }
    const { trials = [] } = parts[0] ?? whole;
    const { examples } = parts[0] ? partNamed(exercise, parts[0].name) : exercise;
    const right = trials.filter((trial) => trial.verdict === "AC").length;
    const count = Math.max(trials.length, examples.length + inputs.length);
    const skipped = count > trials.length ? `, ${count - trials.length} not run` : "";
    return [
        title,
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
    // The editor cannot show a line of a zip.
    const showLine = work.archive ? undefined : uses.showLine?.bind(null, work.language);
    const setting = {
        inputs: work.inputs ?? [],
        lines: { file: result.file, source: work.source, showLine },
        useInput: uses.useInput,
    };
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
        ...(result.parts?.length
            ? partsView(result, exercise, setting)
            : findings(result, { ...setting, part: exercise })),
        passed && uses.readWalkthrough && congratulation(uses.readWalkthrough),
    );
}
