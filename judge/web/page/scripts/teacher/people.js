// What the teacher can do about a person, whatever the exercise.
/** @import {Overview, Person} from "../types.js" */
import { get, post } from "../api.js";
import { confirmed, labelled, showForm, tell } from "../dialogs.js";
import { button, element } from "../dom.js";
import { counted } from "../labels.js";

/**
 * What tells this person from another of the same name.
 * @param {Person} person
 */
export function identityText({ student_id, email }) {
    return [student_id && `ID ${student_id}`, email].filter(Boolean).join(" · ");
}

/**
 * @param {string} title
 * @param {string} link
 */
function showLink(title, link) {
    const field = element("input", {
        class: "link-text",
        readonly: "",
        value: link,
        "aria-label": "Link",
    });
    field.addEventListener("focus", () => field.select());
    return tell(
        title,
        element("p", {}, "Whoever has this link can act as its owner. Keep it private."),
        field,
    );
}

/**
 * @param {Person} person
 * @returns {Promise<?string>} the new link
 */
export async function replaceLink({ id, name }) {
    const consequence =
        "The old link stops working at once. Submissions, drafts and hints are kept.";
    if (!(await confirmed(`Replace the link of ${name}?`, consequence, "Replace"))) {
        return null;
    }
    const { link } = await post(`people/${id}/link`);
    await showLink(`New link of ${name}`, link);
    return link;
}

/** @param {Person} student keeps her name and her place, and gains the other entry's work */
async function join(student) {
    /** @type {Overview} */
    const { students, former_students: former } = await get("class/overview");
    /** @type {(label: string, people: (Person & {submissions?: number})[]) => false|Node} */
    const group = (label, people) => {
        const options = people.map((person) => {
            const work =
                person.submissions !== undefined && counted(person.submissions, "submission");
            const text = [person.name, identityText(person), work].filter(Boolean).join(" · ");
            return element("option", { value: String(person.id) }, text);
        });
        return options.length > 0 && element("optgroup", { label }, ...options);
    };
    const other = element(
        "select",
        { required: "" },
        element("option", { value: "" }, "Choose…"),
        group("No longer on the roster", former),
        group(
            "On the roster",
            students.filter(({ id }) => id !== student.id),
        ),
    );
    const help =
        `Its work on every exercise goes to ${student.name}, and both links then open this student. ` +
        "This cannot be undone.";
    await showForm(
        `Join another entry to ${student.name}`,
        [labelled("The same person", other, help)],
        {
            Join: () => post(`people/${student.id}/join`, {}, { other: Number(other.value) }),
        },
    );
}

/**
 * @param {Person} student
 * @param {() => unknown} onChange
 */
export function personButtons(student, onChange) {
    const show = async () =>
        showLink(`Link of ${student.name}`, (await get(`people/${student.id}/link`)).link);
    return [
        button("Show link", show),
        button("Replace link", () => replaceLink(student)),
        button("Join another entry", () => join(student).then(onChange)),
    ];
}
