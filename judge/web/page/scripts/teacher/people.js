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

/** @param {Person & {submissions?: number}} entry */
function entryText(entry) {
    const work = entry.submissions !== undefined && counted(entry.submissions, "submission");
    return [entry.name, identityText(entry), work].filter(Boolean).join(" · ");
}

/**
 * @param {Person} student keeps her name and her place, and gains the other entry's work
 * @param {Person} other
 * @returns {Promise<boolean>}
 */
function confirmedJoin(student, other) {
    const consequence =
        `The work of ${entryText(other)} goes to ${entryText(student)}, on every exercise. ` +
        `Both links then open ${student.name}. You can separate them again.`;
    return confirmed(`Are ${student.name} and ${other.name} one person?`, consequence, "Join them");
}

/**
 * Offers to join another entry to this student, or to separate one that was joined.
 * @param {Person} person
 */
async function joinOrSeparate({ id }) {
    /** @type {Overview} */
    const { students, former_students: former } = await get("class/overview");
    const student = students.find((each) => each.id === id);
    if (!student) {
        return;
    }
    /** @type {(label: string, people: Person[]) => false|Node} */
    const group = (label, people) => {
        const options = people.map((each) =>
            element("option", { value: String(each.id) }, entryText(each)),
        );
        return options.length > 0 && element("optgroup", { label }, ...options);
    };
    const others = students.filter((each) => each !== student);
    const choice = element(
        "select",
        { required: "" },
        element("option", { value: "" }, "Choose…"),
        group("No longer on the roster", former),
        group("On the roster", others),
    );
    const join = async () => {
        const other = [...former, ...others].find((each) => each.id === Number(choice.value));
        if (other && (await confirmedJoin(student, other))) {
            await post(`people/${id}/join`, {}, { other: other.id });
        }
    };
    const separations = student.joined.map((other) => [
        `Separate ${entryText(other)}`,
        () => post(`people/${id}/separate`, {}, { other: other.id }),
    ]);
    const help = "Separating gives each entry its own work and link back.";
    await showForm(
        `Join another entry to ${student.name}`,
        [labelled("The same person", choice, separations.length > 0 ? help : "")],
        { Join: join, ...Object.fromEntries(separations) },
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
        button("Join or separate", () => joinOrSeparate(student).then(onChange)),
    ];
}
