// What a student is told about her own progress, in the list and above the statement.
/** @import {Assignment} from "../types.js" */
import { element } from "../dom.js";
import { deadlineText, statusBadge, tag } from "../labels.js";

/**
 * "Stuck" is a word for the teacher.
 * @param {Assignment} assignment
 */
export function ownStatus({ status }) {
    return statusBadge(status === "stuck" ? "trying" : status);
}

/** @param {Assignment} assignment */
export function ownScore({ score, late, late_penalty, adjustment }) {
    return (
        score !== null &&
        element(
            "span",
            { class: "tagged" },
            "Your score",
            element("span", { class: "score" }, `${score} / 100`),
            late && !adjustment && tag(late_penalty ? `Late: ${late_penalty}% off` : "Late"),
        )
    );
}

/**
 * @param {Assignment} assignment
 * @param {number} now the server's
 */
export function ownDueDate({ due_at, extension, late_penalty, status, adjustment }, now) {
    if (due_at === null) {
        return null;
    }
    const past = now > due_at;
    const matters = status !== "passed" && !adjustment;
    return element(
        "span",
        { class: "tagged" },
        `${past ? "Was due" : "Due"} ${deadlineText(due_at)}`,
        extension !== null && tag("Extended for you", "active"),
        matters &&
            past &&
            tag(late_penalty ? `Work now loses ${late_penalty}%` : "Work now is late"),
        matters && !past && late_penalty > 0 && tag(`Late work loses ${late_penalty}%`, "muted"),
    );
}

/** @param {Assignment} assignment */
export function teachersNote({ adjustment }) {
    return (
        adjustment &&
        element(
            "p",
            { class: "teachers-note" },
            element("strong", {}, `Your teacher set your score to ${adjustment.score}. `),
            adjustment.note,
        )
    );
}
