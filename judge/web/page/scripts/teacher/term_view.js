// The class on all of the exercises.
/** @import {ExerciseProgress, GridRow, Overview, Person} from "../types.js" */
/** @import {Column} from "./student_table.js" */
import { tell } from "../dialogs.js";
import { byId, element, showItems, showScreen } from "../dom.js";
import { counted, deadlineText, statuses, tag } from "../labels.js";
import { averageText } from "./class_summary.js";
import { offerGradebook } from "./gradebook.js";
import { follow } from "./live.js";
import { identityText, personButtons } from "./people.js";
import { gradeLabels, gradeTags, StudentTable } from "./student_table.js";

const addressOf = (/** @type {string} */ exercise) => `?class=${encodeURIComponent(exercise)}`;

/** @param {ExerciseProgress} exercise */
function needsLine({ name, title, to_review, outdated }) {
    const needs = [
        to_review > 0 && `${counted(to_review, "student")} to review`,
        outdated > 0 && `${counted(outdated, "result")} from tests that have changed`,
    ];
    const link = element("a", { href: addressOf(name), id: `needs-${name}` }, title);
    return element("li", {}, link, `: ${needs.filter(Boolean).join(", and ")}`);
}

/** @param {ExerciseProgress} exercise */
function exerciseCard({ name, title, opens_at, due_at, figures, waiting }) {
    const { students, submitted, accepted, scored, mean } = figures;
    const progress =
        opens_at !== null && opens_at > Date.now() && submitted === 0
            ? `Opens ${deadlineText(opens_at)}`
            : `${submitted} of ${students} submitted, ${accepted} accepted`;
    return element(
        "li",
        { class: "card" },
        element("h3", {}, element("a", { href: addressOf(name), id: `exercise-${name}` }, title)),
        element(
            "p",
            { class: "muted" },
            due_at === null ? "No due date" : `Due ${deadlineText(due_at)}`,
        ),
        element("p", {}, progress),
        mean !== null &&
            element("p", {}, `Mean ${averageText(mean)}, of the ${scored} with a score`),
        waiting > 0 && tag(`${waiting} waiting`),
    );
}

/**
 * A score, or else the status. It leads to the student's work on that exercise.
 * @param {ExerciseProgress} exercise
 * @param {number} index
 * @returns {Column<GridRow>}
 */
function gradeColumn({ name, title }, index) {
    const cell = (/** @type {GridRow} */ { id, standings }) => {
        const grade = standings[index];
        const status = statuses[grade.status];
        const idle = grade.status === "not_started";
        const plain = idle || grade.status === "passed" || grade.status === "trying";
        return element(
            "a",
            {
                class: "tagged",
                href: `${addressOf(name)}&student=${id}`,
                id: `grade-${id}-${index}`,
            },
            grade.score === null
                ? plain && element("span", { class: "muted" }, idle ? "–" : status.title)
                : element(
                      "span",
                      { class: grade.status === "passed" ? "score good" : "score" },
                      String(grade.score),
                  ),
            idle && element("span", { class: "unseen" }, status.title),
            !plain && tag(status.title, status.tone),
            ...gradeTags(grade),
        );
    };
    return { title, key: ({ standings }) => standings[index].score ?? -1, cell };
}

/**
 * @param {Person} student
 * @param {() => unknown} onChange
 */
async function openPerson(student, onChange) {
    if (!document.querySelector("dialog[open]")) {
        const buttons = element("div", { class: "choices" }, ...personButtons(student, onChange));
        await tell(student.name, element("p", { class: "muted" }, identityText(student)), buttons);
    }
}

export async function showTermView() {
    /** @type {Overview} */
    let overview;
    /** @type {StudentTable<GridRow>} */
    let table;
    const namesIn = (/** @type {Overview} */ { exercises }) =>
        exercises.map(({ name }) => name).join("/");
    const open = (/** @type {number} */ id) =>
        openPerson(
            /** @type {Person} */ (overview.students.find((each) => each.id === id)),
            refresh,
        );

    const refresh = follow("class/overview", {}, (/** @type {Overview} */ latest) => {
        if (overview && namesIn(overview) !== namesIn(latest)) {
            // The server has restarted with other exercises, which need other columns.
            location.reload();
            return;
        }
        overview = latest;
        if (!table) {
            table = new StudentTable(overview.exercises.map(gradeColumn), open, ({ standings }) =>
                standings.flatMap(gradeLabels),
            );
            offerGradebook(overview.exercises);
        }
        const needy = overview.exercises.filter(
            ({ to_review, outdated }) => to_review + outdated > 0,
        );
        byId("needs").hidden = needy.length === 0;
        showItems(byId("needs-list"), needy, needsLine);
        showItems(byId("term-exercises"), overview.exercises, exerciseCard);
        table.show(overview.students);
        showScreen("class", "Class");
    });
    byId("class").classList.add("wide-table");
    await refresh();
}
