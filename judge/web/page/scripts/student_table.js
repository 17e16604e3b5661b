/** @import {Child} from "./dom.js" */
/** @import {Standing} from "./types.js" */
import { bar, button, byId, element, fieldById, fill } from "./dom.js";
import { statusOf, timeOf } from "./labels.js";

/** @typedef {{title: string, key: (student: Standing) => string|number, cell: (student: Standing) => Child}} Column */

const walkthroughTexts = { locked: "–", passed: "Earned", asked: "Looked" };
const collator = new Intl.Collator([], { numeric: true });

/** @param {Standing} student */
function scoreCell({ best }) {
    const score = best?.score ?? null;
    if (score === null) {
        return "–";
    }
    return element(
        "div",
        { class: "weight" },
        bar(score / 100, score === 100 ? "good" : ""),
        String(score),
    );
}

/**
 * Ignores case and accents.
 * @param {string} text
 */
function searchable(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/** The class, one row a student, sortable and searchable. */
export class StudentTable {
    /** @type {Standing[]} */
    #students = [];
    /** @type {Column[]} */
    #columns;
    /** @type {?Column} null for the roster's order */
    #sortedBy = null;
    #direction = 1;

    /**
     * @param {number} hintCount
     * @param {(student: Standing) => unknown} open
     */
    constructor(hintCount, open) {
        this.#columns = [
            {
                title: "Student",
                key: ({ name }) => name,
                cell: (student) =>
                    element(
                        "div",
                        {},
                        button(student.name, () => open(student), {
                            class: "link",
                            id: `student-${student.id}`,
                        }),
                        element("span", { class: "muted id" }, student.student_id),
                    ),
            },
            { title: "Best score", key: ({ best }) => best?.score ?? -1, cell: scoreCell },
            {
                title: "Latest",
                key: ({ latest }) => latest?.verdict ?? "",
                cell: ({ latest }) => (latest ? statusOf(latest) : "–"),
            },
            {
                title: "Attempts",
                key: ({ attempts }) => attempts,
                cell: ({ attempts }) => String(attempts),
            },
            {
                title: "Hints",
                key: ({ hints_shown }) => hints_shown,
                cell: ({ hints_shown }) => `${hints_shown}/${hintCount}`,
            },
            {
                title: "Walkthrough",
                key: ({ walkthrough }) => walkthrough,
                cell: ({ walkthrough }) => walkthroughTexts[walkthrough],
            },
            {
                title: "Submitted",
                key: ({ latest }) => latest?.submitted_at ?? 0,
                cell: ({ latest }) => (latest ? timeOf(latest) : "–"),
            },
        ];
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
        byId("search").addEventListener("input", () => this.#draw());
    }

    /** @param {Standing[]} students */
    show(students) {
        this.#students = students;
        this.#draw();
    }

    #draw() {
        const wanted = searchable(fieldById("search").value.trim());
        const students = this.#students.filter(({ name, student_id }) =>
            searchable(`${name} ${student_id ?? ""}`).includes(wanted),
        );
        const key = this.#sortedBy?.key ?? (() => 0);
        students.sort((left, right) => {
            const [a, b] = [key(left), key(right)];
            return (
                this.#direction *
                (typeof a === "string" ? collator.compare(a, String(b)) : a - Number(b))
            );
        });
        const rows = students.map((student) =>
            element("tr", {}, ...this.#columns.map(({ cell }) => element("td", {}, cell(student)))),
        );
        const nobody = element(
            "td",
            { class: "empty", colspan: String(this.#columns.length) },
            "No student matches.",
        );
        // A live update must not take the keyboard's place away.
        const focused = document.activeElement?.id ?? "";
        fill(byId("student-rows"), ...rows, rows.length === 0 && element("tr", {}, nobody));
        document.getElementById(focused)?.focus({ preventScroll: true });
    }
}
