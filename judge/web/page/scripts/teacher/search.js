// Finds students by who they are, or by a label of their row, such as "Stuck" or "Late".
/** @import {Person} from "../types.js" */

/**
 * Without case, accents or punctuation: "Doe, Zoë" has the words "doe" and "zoe". An address is one
 * word, and so is each Chinese character.
 * @param {string} text
 * @returns {string[]}
 */
function wordsOf(text) {
    const plain = text
        .normalize("NFD")
        .replace(/\p{M}|['’]/gu, "")
        .toLowerCase();
    return plain.match(/[^\s,;<>@]+@[^\s,;<>]*|\p{sc=Han}|[\p{L}\p{N}]+/gu) ?? [];
}

/** @param {Person} person */
function identityWords({ name, student_id, email }) {
    const mailbox = email?.split("@")[0];
    return wordsOf([name, student_id, email, mailbox].join(" "));
}

/**
 * A whole label finds those who have it. Any other search finds the people in whose name, id or
 * address each of its words starts a word, or else, if there are none, looks in the labels too.
 * @template {Person} Row
 * @param {string} search
 * @param {Row[]} students
 * @param {(student: Row) => string[]} labelsOf
 * @param {string[]} otherLabels those that perhaps nobody has just now
 */
export function findStudents(search, students, labelsOf, otherLabels) {
    const sought = wordsOf(search);
    const isSought = (/** @type {string} */ label) => String(wordsOf(label)) === String(sought);
    if ([...new Set([...otherLabels, ...students.flatMap(labelsOf)])].some(isSought)) {
        // "Late" may be somebody's name too.
        return students.filter(
            (student) =>
                labelsOf(student).some(isSought) ||
                sought.every((word) => wordsOf(student.name).includes(word)),
        );
    }
    const startIn = (/** @type {string[]} */ words) =>
        sought.every((start) => words.some((word) => word.startsWith(start)));
    const people = students.filter((student) => startIn(identityWords(student)));
    return people.length > 0
        ? people
        : students.filter((student) =>
              startIn([...identityWords(student), ...labelsOf(student).flatMap(wordsOf)]),
          );
}
