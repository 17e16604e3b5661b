/** @import {Child} from "../dom.js" */
/** @import {Grade, Person} from "../types.js" */
import { button, byId, element, fieldById, fill, showItems } from "../dom.js";
import { counted, statuses, tag } from "../labels.js";
import { findStudents } from "./search.js";

/**
 * @template Row
 * @typedef {{title: string, key: (row: Row) => string|number, cell: (row: Row) => Child}} Column
 */

const collator = new Intl.Collator([], { numeric: true });

/** @type {Record<string, string>} the colour of each label that qualifies a score */
const labelTones = { Set: "active", Late: "unsure", Looked: "unsure" };

/** @param {Pick<Grade, "late"|"after_walkthrough"|"adjusted">} grade */
function scoreLabels({ late, after_walkthrough, adjusted }) {
    const holds = { Set: adjusted, Late: late, Looked: after_walkthrough };
    return Object.entries(holds).flatMap(([label, held]) => (held ? label : []));
}

/** @param {Grade} grade */
export function gradeTags(grade) {
    return scoreLabels(grade).map((label) => tag(label, labelTones[label]));
}

/**
 * The words by which a grade can be searched for.
 * @param {Grade} grade
 */
export function gradeLabels(grade) {
    return [statuses[grade.status].title, ...scoreLabels(grade)];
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
    #labelsOf;
    /** @type {string[]} */
    #otherLabels = [];

    /**
     * @param {Column<Row>[]} columns those after the student's name
     * @param {(id: number) => unknown} open
     * @param {(student: Row) => string[]} labelsOf what a search finds besides the person
     */
    constructor(columns, open, labelsOf) {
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
        this.#labelsOf = labelsOf;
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

    /**
     * @param {Row[]} students
     * @param {string[]} otherLabels that a search may name, though perhaps no student has them
     */
    show(students, otherLabels = []) {
        this.#otherLabels = otherLabels;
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
        const search = fieldById("search").value;
        const students = findStudents(search, this.#students, this.#labelsOf, this.#otherLabels);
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
