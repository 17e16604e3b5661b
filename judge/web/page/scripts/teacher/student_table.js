/** @import {Child} from "../dom.js" */
/** @import {Grade, Person} from "../types.js" */
import { button, byId, element, fieldById, fill, showItems } from "../dom.js";
import { counted, statuses, tag } from "../labels.js";

/**
 * @template Row
 * @typedef {{title: string, key: (row: Row) => string|number, cell: (row: Row) => Child}} Column
 */

const collator = new Intl.Collator([], { numeric: true });

/**
 * Without case, accents or punctuation: "Doe, Zoë" has the words "doe" and "zoe".
 * @param {string} text
 */
function wordsOf(text) {
    const plain = text
        .normalize("NFD")
        .replace(/\p{M}|['’]/gu, "")
        .toLowerCase();
    return plain.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * @param {string[]} words of a search
 * @param {string} name
 */
export function isWholeName(words, name) {
    return wordsOf(name).join(" ") === words.join(" ");
}

/** @param {string[]} words of a search */
export function statusNamed(words) {
    return Object.entries(statuses).find(([, { title }]) => isWholeName(words, title))?.[0];
}

/**
 * Whether each word of the search is found in the person's name or ids, or in `more`, in any order.
 * @param {string[]} words
 * @param {Person} person
 * @param {string} more
 */
export function matches(words, { name, student_id, email }, more = "") {
    const text = wordsOf([name, student_id, email, more].join(" ")).join(" ");
    return words.every((word) => text.includes(word));
}

/** @param {Pick<Grade, "late"|"after_walkthrough"|"adjusted">} grade */
export function gradeTags({ late, after_walkthrough, adjusted }) {
    return [
        adjusted && tag("Set", "active"),
        late && tag("Late"),
        after_walkthrough && tag("Looked"),
    ];
}

/**
 * The class with a row for each student, which can be sorted and searched.
 * @template {Person} Row
 */
export class StudentTable {
    /** @type {Row[]} */
    #students = [];
    #columns;
    /** @type {?Column<Row>} null for the roster's order */
    #sortedBy = null;
    #direction = 1;
    #filterFor;

    /**
     * @param {Column<Row>[]} columns those after the student's name
     * @param {(id: number) => unknown} open
     * @param {(words: string[]) => (student: Row) => boolean} filterFor
     */
    constructor(columns, open, filterFor) {
        /** @type {Column<Row>} */
        const names = {
            title: "Student",
            key: ({ name }) => name,
            cell: ({ id, name, student_id }) =>
                element(
                    "div",
                    { class: "tagged" },
                    button(name, () => open(id), { class: "link", id: `student-${id}` }),
                    student_id && element("span", { class: "muted small" }, student_id),
                ),
        };
        this.#columns = [names, ...columns];
        this.#filterFor = filterFor;
        const headers = this.#columns.map((column) => {
            const sort = () => {
                this.#direction = this.#sortedBy === column ? -this.#direction : 1;
                this.#sortedBy = column;
                headers.forEach((each) => each.removeAttribute("aria-sort"));
                header.setAttribute("aria-sort", this.#direction > 0 ? "ascending" : "descending");
                this.#draw();
            };
            const header = element("th", { scope: "col" }, button(column.title, sort));
            return header;
        });
        fill(byId("student-columns"), ...headers);
        fieldById("search").oninput = () => this.#draw();
    }

    /** @param {Row[]} students */
    show(students) {
        this.#students = students;
        this.#draw();
    }

    /** @param {string} text */
    search(text) {
        fieldById("search").value = text;
        this.#draw();
        byId("search").focus();
    }

    #draw() {
        const students = this.#students.filter(this.#filterFor(wordsOf(fieldById("search").value)));
        const key = this.#sortedBy?.key ?? (() => 0);
        students.sort((left, right) => {
            const [a, b] = [key(left), key(right)];
            return (
                this.#direction *
                (typeof a === "string" ? collator.compare(a, String(b)) : a - Number(b))
            );
        });
        showItems(byId("student-rows"), students, (student) => {
            const cells = this.#columns.map(({ cell }, index) =>
                index
                    ? element("td", {}, cell(student))
                    : element("th", { scope: "row" }, cell(student)),
            );
            return element("tr", {}, ...cells);
        });
        const all = counted(this.#students.length, "student");
        byId("students-title").textContent =
            students.length < this.#students.length ? `${students.length} of ${all}` : all;
        byId("no-student").hidden = students.length > 0;
    }
}
