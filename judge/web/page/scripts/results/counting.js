/** @import {Standing, Summary} from "../types.js" */

/**
 * Explains the difference between an attempt's score and the grade, if there is one.
 * @param {Summary} attempt
 * @param {Standing} standing
 * @param {"your"|"the"} whose for the student, or for the teacher
 */
export function countingText({ score, earned, late_penalty }, standing, whose) {
    if (score === null || earned === null) {
        return "";
    }
    const penalty = earned < score ? `${score}, less ${late_penalty}%, is ${earned}` : "";
    if (standing.adjusted) {
        const setter = whose === "your" ? "your teacher" : "you";
        return `${penalty && `${penalty}. `}The ${standing.score} that ${setter} set counts.`;
    }
    if (standing.score !== null && standing.score > earned) {
        const reason = penalty || "This is not the best attempt";
        return `${reason}, so ${whose} ${standing.score} counts.`;
    }
    return penalty && `${penalty}.`;
}
