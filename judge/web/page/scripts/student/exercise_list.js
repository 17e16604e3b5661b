/** @import {Assignment, Assignments} from "../types.js" */
/** @import {UnsentSubmits} from "./unsent.js" */
import { get, keepFresh } from "../api.js";
import { byId, element, showItems, showScreen } from "../dom.js";
import { deadlineText } from "../labels.js";
import { ownDueDate, ownScore, ownStatus, teachersNote } from "./standing.js";

const refreshMilliseconds = 30_000;

/**
 * @param {Assignment & {notice: string}} assignment
 * @param {number} now
 * @param {boolean} teaches the teacher may try an exercise before it opens
 */
function listItem(assignment, now, teaches) {
    const { name, title, open, opens_at, notice } = assignment;
    const link = { id: `open-${name}`, href: `?exercise=${encodeURIComponent(name)}` };
    const opensLater = opens_at !== null && opens_at > now;
    return element(
        "li",
        { class: "card" },
        element(
            "div",
            { class: "heading" },
            element("h2", {}, open || teaches ? element("a", link, title) : title),
            ownScore(assignment),
            open && ownStatus(assignment),
        ),
        opensLater && element("span", {}, `Opens ${deadlineText(opens_at)}`),
        ownDueDate(assignment, now),
        teachersNote(assignment),
        notice && element("p", { class: "problem" }, notice),
    );
}

/**
 * @param {Assignments} assignments
 * @param {boolean} teaches
 * @param {UnsentSubmits} unsent
 */
export function showExerciseList(assignments, teaches, unsent) {
    /** @param {Assignments} latest */
    const draw = ({ now, exercises }) =>
        showItems(
            byId("exercise-list"),
            exercises.map((each) => ({
                ...each,
                overdue: now > (each.due_at ?? Infinity),
                notice: unsent.notice(each.name, [each.latest]),
            })),
            (assignment) => listItem(assignment, now, teaches),
        );
    draw(assignments);
    showScreen("exercises", "Exercises");
    keepFresh(refreshMilliseconds, async () => draw(await get("exercises")));
}
