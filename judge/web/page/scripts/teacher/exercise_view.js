// The class on one exercise.
/** @import {ClassProgress, Exercise, Student} from "../types.js" */
/** @import {Column} from "./student_table.js" */
import { get } from "../api.js";
import { bar, byId, element, onClick, showItems, showScreen } from "../dom.js";
import { statusBadge, statuses, tag, timeText, toneOf, verdictTitles } from "../labels.js";
import {
    averageText,
    mistakeTitle,
    showFigures,
    showMistakes,
    showReview,
} from "./class_summary.js";
import { editRules, regrade, rulesText } from "./decisions.js";
import { download, outdatedText } from "./downloads.js";
import { Drawer } from "./drawer.js";
import { offerGradebook } from "./gradebook.js";
import { follow } from "./live.js";
import { showSameAnswers } from "./same_answers.js";
import { gradeLabels, gradeTags, StudentTable } from "./student_table.js";

/** @typedef {Student & {mistakes: string[]}} Row with the titles of those in her latest failure */

const walkthroughTexts = { locked: "–", passed: "Earned", asked: "Looked" };

/** @param {Row} student */
function scoreCell(student) {
    const { score, extension } = student;
    return element(
        "div",
        { class: "tagged" },
        score === null
            ? "–"
            : element(
                  "span",
                  { class: "measured" },
                  bar(score / 100, score === 100 ? "good" : ""),
                  String(score),
              ),
        ...gradeTags(student),
        extension !== null && tag("Extension", "muted"),
    );
}

/** @param {Row} student */
function statusCell({ status, mistakes: [first, ...more], latest_failure: failure }) {
    const named = first && (more.length > 0 ? `${first}, and ${more.length} more` : first);
    const detail = named || (failure?.verdict && verdictTitles[failure.verdict]);
    const needsHelp = status === "stuck" || status === "trying";
    return element(
        "div",
        {},
        statusBadge(status),
        needsHelp && element("div", { class: "muted small", title: detail || "" }, detail),
    );
}

/**
 * Each student's score on one part, in the attempt that counts.
 * @param {{name: string}} part
 * @param {number} index
 * @returns {Column<Row>}
 */
function partColumn({ name }, index) {
    const cell = (/** @type {Row} */ { parts }) => {
        const { verdict = null, score = null } = parts[index] ?? {};
        const title = verdict ? verdictTitles[verdict] : "No result";
        const tone = verdict ? toneOf(verdict) : "muted";
        return element("span", { class: `part-score ${tone}`, title }, String(score ?? "–"));
    };
    return { title: name, key: ({ parts }) => parts[index]?.score ?? -1, cell };
}

/**
 * How the class does on each part, the hardest first.
 * @param {ClassProgress} progress
 */
function showParts({ parts }) {
    byId("part-means").hidden = parts.length === 0;
    const hardestFirst = [...parts].sort((a, b) => (a.mean ?? 100) - (b.mean ?? 100));
    showItems(byId("part-mean-list"), hardestFirst, ({ name, mean, accepted }) =>
        element(
            "li",
            {},
            element("code", {}, name),
            bar((mean ?? 0) / 100),
            element("span", { class: "muted" }, `Mean ${averageText(mean)}, ${accepted} passed`),
        ),
    );
}

/**
 * @param {Exercise} exercise
 * @returns {Column<Row>[]}
 */
function columnsFor({ parts, hint_count, has_walkthrough }) {
    const byNeed = Object.keys(statuses);
    /** @type {(Column<Row>|false)[]} */
    const columns = [
        { title: "Score", key: ({ score }) => score ?? -1, cell: scoreCell },
        { title: "Status", key: ({ status }) => byNeed.indexOf(status), cell: statusCell },
        ...parts.map(partColumn),
        {
            title: "Attempts",
            key: ({ attempts }) => attempts,
            cell: ({ attempts }) => String(attempts),
        },
        { title: "Runs", key: ({ runs }) => runs, cell: ({ runs }) => String(runs) },
        hint_count > 0 && {
            title: "Hints",
            key: ({ hints_shown }) => hints_shown,
            cell: ({ hints_shown }) => `${hints_shown}/${hint_count}`,
        },
        has_walkthrough && {
            title: "Walkthrough",
            key: ({ walkthrough }) => walkthrough,
            cell: ({ walkthrough }) => walkthroughTexts[walkthrough],
        },
        {
            title: "Last active",
            key: ({ last_active_at }) => last_active_at ?? 0,
            cell: ({ last_active_at }) =>
                last_active_at === null ? "–" : timeText(last_active_at),
        },
    ];
    return columns.filter((column) => column !== false);
}

/** @param {Row} student */
function labelsOf(student) {
    const { mistakes, extension } = student;
    return [...gradeLabels(student), ...mistakes, ...(extension === null ? [] : ["Extension"])];
}

/** @param {ClassProgress} progress */
function rowsOf({ students, mistakes }) {
    return students.map((student) => ({
        ...student,
        mistakes: mistakes.filter(({ stuck }) => stuck.includes(student.id)).map(mistakeTitle),
    }));
}

/** @param {string} name */
export async function showExerciseView(name) {
    /** @type {Exercise} */
    const exercise = await get("exercise", { exercise: name });
    /** @type {ClassProgress} */
    let progress;
    const drawer = new Drawer(exercise, () => refresh());
    const open = (/** @type {number} */ id) => drawer.open(id);
    const table = new StudentTable(columnsFor(exercise), open, labelsOf);
    const refresh = follow("class", { exercise: name }, (/** @type {ClassProgress} */ latest) => {
        progress = latest;
        byId("rules-text").textContent = rulesText(progress.rules, exercise.has_walkthrough);
        byId("outdated").hidden = progress.outdated === 0;
        byId("outdated-text").textContent = outdatedText(progress.outdated);
        showReview(progress, open);
        showFigures(progress);
        showParts(progress);
        showSameAnswers(progress, open);
        showMistakes(progress, (text) => table.search(text));
        table.show(rowsOf(progress), progress.mistakes.map(mistakeTitle));
        showScreen("class", `Class · ${exercise.title}`);
        return drawer.update(progress);
    });

    byId("class").classList.toggle("wide-table", exercise.parts.length > 0);
    byId("class-title").textContent = exercise.title;
    byId("search").setAttribute("placeholder", "Name, id, status or mistake");
    onClick("edit-rules", () => editRules(exercise, progress.rules).then(refresh));
    onClick("regrade-all", () => regrade(name, true).then(refresh));
    onClick("regrade-outdated", () => regrade(name, false).then(refresh));
    onClick("regrade-errors", () => regrade(name, false).then(refresh));
    offerGradebook([exercise]);
    for (const each of byId("class").querySelectorAll("[data-download]")) {
        each.addEventListener("click", () =>
            download(each.getAttribute("data-download") ?? "", name),
        );
    }
    await refresh();
    open(Number(new URLSearchParams(location.search).get("student")));
}
