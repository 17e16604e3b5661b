// The class on one exercise.
/** @import {ClassProgress, Exercise, Student} from "../types.js" */
/** @import {Column} from "./student_table.js" */
import { get } from "../api.js";
import { bar, byId, element, onClick, showScreen } from "../dom.js";
import {
    counted,
    statusBadge,
    statuses,
    tag,
    timeText,
    titleOf,
    verdictTitles,
} from "../labels.js";
import { showFigures, showMistakes, showReview } from "./class_summary.js";
import { editRules, regrade, rulesText } from "./decisions.js";
import { download } from "./downloads.js";
import { Drawer } from "./drawer.js";
import { offerGradebook } from "./gradebook.js";
import { follow } from "./live.js";
import { gradeTags, isWholeName, matches, statusNamed, StudentTable } from "./student_table.js";

/** @typedef {Student & {mistake: ?string}} Row `mistake` is the one that she is stuck on */

const walkthroughTexts = { locked: "–", passed: "Earned", asked: "Looked" };

/** @param {Row} student */
function scoreCell(student) {
    const { score, adjustment, extension } = student;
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
        ...gradeTags({ ...student, adjusted: adjustment !== null }),
        extension !== null && tag("Extension", "muted"),
    );
}

/** @param {Row} student */
function statusCell({ status, mistake, latest, failures_in_a_row: failures }) {
    const failure = latest?.verdict && latest.verdict !== "AC" && verdictTitles[latest.verdict];
    const detail = mistake
        ? titleOf(mistake)
        : failure || (failures > 0 && counted(failures, "failed run"));
    const needsHelp = status === "stuck" || status === "trying";
    return element(
        "div",
        {},
        statusBadge(status),
        needsHelp && element("div", { class: "muted small" }, detail),
    );
}

/**
 * @param {Exercise} exercise
 * @returns {Column<Row>[]}
 */
function columnsFor({ hint_count, has_walkthrough }) {
    const byNeed = Object.keys(statuses);
    /** @type {(Column<Row>|false)[]} */
    const columns = [
        { title: "Score", key: ({ score }) => score ?? -1, cell: scoreCell },
        { title: "Status", key: ({ status }) => byNeed.indexOf(status), cell: statusCell },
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

/**
 * A search for the whole name of a mistake or a status finds exactly those students.
 * @param {string[]} words
 * @param {ClassProgress} progress
 * @returns {(student: Row) => boolean}
 */
function filterFor(words, { mistakes }) {
    const named = mistakes.find(({ id }) => isWholeName(words, id));
    const status = statusNamed(words);
    if (named) {
        return ({ mistake }) => mistake === named.id;
    }
    return (student) => student.status === status || matches(words, student, student.mistake ?? "");
}

/** @param {ClassProgress} progress */
function rowsOf({ students, mistakes }) {
    const stuckOn = new Map(
        mistakes.flatMap(({ id, stuck }) => stuck.map((student) => [student, id])),
    );
    return students.map((student) => ({ ...student, mistake: stuckOn.get(student.id) ?? null }));
}

/** @param {string} name */
export async function showExerciseView(name) {
    /** @type {Exercise} */
    const exercise = await get("exercise", { exercise: name });
    /** @type {ClassProgress} */
    let progress;
    const drawer = new Drawer(exercise, () => refresh());
    const open = (/** @type {number} */ id) => drawer.open(id);
    const table = new StudentTable(columnsFor(exercise), open, (words) =>
        filterFor(words, progress),
    );
    const refresh = follow("class", { exercise: name }, (/** @type {ClassProgress} */ latest) => {
        progress = latest;
        byId("rules-text").textContent = rulesText(progress.rules, exercise.has_walkthrough);
        byId("outdated").hidden = progress.outdated === 0;
        byId("outdated-text").textContent =
            `The tests have changed since ${counted(progress.outdated, "submission")} ` +
            `${progress.outdated === 1 ? "was" : "were"} graded.`;
        showReview(progress, open);
        showFigures(progress);
        showMistakes(progress, (text) => table.search(text));
        table.show(rowsOf(progress));
        showScreen("class", `Class · ${exercise.title}`);
        return drawer.update(progress);
    });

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
