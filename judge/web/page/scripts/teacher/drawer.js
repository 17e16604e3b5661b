/** @import {ClassProgress, Exercise, Student} from "../types.js" */
import { get } from "../api.js";
import { showDialog } from "../dialogs.js";
import { button, element, showItems } from "../dom.js";
import { deadlineText, statusBadge } from "../labels.js";
import { HistoryList } from "../results/history.js";
import { editExtension, editScore } from "./decisions.js";
import { identityText, personButtons } from "./people.js";
import { gradeTags } from "./student_table.js";

/** @param {Student} student */
function standingView(student) {
    const { score, adjustment, extension } = student;
    return element(
        "div",
        { class: "standing" },
        element(
            "span",
            { class: "tagged" },
            statusBadge(student.status),
            score !== null && element("span", { class: "score" }, `${score} / 100`),
            ...gradeTags(student),
        ),
        extension !== null && element("span", {}, `Extended to ${deadlineText(extension)}`),
        adjustment?.note && element("p", { class: "teachers-note" }, adjustment.note),
    );
}

/** One student's work on one exercise. Only one is open at a time, and it follows the class. */
export class Drawer {
    #exercise;
    #refresh;
    /** @type {?ClassProgress} */
    #progress = null;
    /** @type {?{id: number, standing: HTMLElement, history: HistoryList, close: () => void}} */
    #open = null;

    /**
     * @param {Exercise} exercise
     * @param {() => unknown} refresh fetches the class after a decision
     */
    constructor(exercise, refresh) {
        this.#exercise = exercise;
        this.#refresh = refresh;
    }

    /** @param {ClassProgress} progress */
    async update(progress) {
        this.#progress = progress;
        await this.#draw();
    }

    /** @param {number} id */
    async open(id) {
        const student = this.#find(id);
        if (this.#open || !student) {
            return;
        }
        const { name } = this.#exercise;
        /** @param {typeof editExtension} edit */
        const deciding = (edit) => async () => {
            await edit(
                name,
                this.#find(id) ?? student,
                /** @type {ClassProgress} */ (this.#progress).rules,
            );
            this.#refresh();
        };
        const [standing, attempts] = [element("div"), element("div")];
        const content = (/** @type {() => void} */ close) => {
            this.#open = {
                id,
                standing,
                history: new HistoryList(attempts, this.#exercise, "the"),
                close,
            };
            return [
                button("Close", () => close(), { class: "corner" }),
                element("p", { class: "muted" }, identityText(student)),
                standing,
                element(
                    "div",
                    { class: "choices" },
                    button("Set score", deciding(editScore)),
                    button("Extension", deciding(editExtension)),
                    ...personButtons(student, this.#refresh),
                ),
                attempts,
            ];
        };
        const closed = showDialog(student.name, content, "drawer").then(() => {
            this.#open = null;
            // The button that opened the drawer may have been redrawn since.
            if (document.activeElement === document.body) {
                document.getElementById(`student-${id}`)?.focus();
            }
        });
        await Promise.all([this.#draw(), closed]);
    }

    /** @param {number} id */
    #find(id) {
        return this.#progress?.students.find((student) => student.id === id);
    }

    async #draw() {
        const open = this.#open;
        const student = open && this.#find(open.id);
        if (!open || !student) {
            open?.close();
            return;
        }
        showItems(open.standing, [student], standingView);
        const query = { exercise: this.#exercise.name };
        const { submissions } = await get(`people/${open.id}/submissions`, query);
        open.history.show(submissions, student);
    }
}
