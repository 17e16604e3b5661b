// The forms in which the teacher decides something about one exercise.
/** @import {Exercise, Rules, Student} from "../types.js" */
import { post } from "../api.js";
import { confirmed, labelled, showForm } from "../dialogs.js";
import { announce, element } from "../dom.js";
import { counted, deadlineText } from "../labels.js";

/** @type {Record<Rules["walkthrough_opens"], string>} */
const walkthroughTexts = {
    on_request: "with a pass, or on request",
    after_pass: "only after a pass",
    after_due: "after the due date",
};

const timeZoneHelp = `In your time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`;
const percentField = { type: "number", min: "0", max: "100", step: "any", required: "" };

/**
 * @param {Rules} rules
 * @param {boolean} hasWalkthrough
 */
export function rulesText({ opens_at, due_at, late_penalty, walkthrough_opens }, hasWalkthrough) {
    return [
        opens_at !== null && `Opens ${deadlineText(opens_at)}`,
        due_at === null ? "No due date" : `Due ${deadlineText(due_at)}`,
        late_penalty > 0 && `Late work loses ${late_penalty}%`,
        hasWalkthrough && `Walkthrough ${walkthroughTexts[walkthrough_opens]}`,
    ]
        .filter(Boolean)
        .join(" · ");
}

/**
 * A field for a date and a time, which a browser gives without a time zone.
 * @param {?number} time
 */
function timeField(time) {
    const field = element("input", { type: "datetime-local" });
    if (time !== null) {
        const offsetMilliseconds = 60_000 * new Date(time).getTimezoneOffset();
        field.value = new Date(time - offsetMilliseconds).toISOString().replace(/:\d\d\.\d+Z$/, "");
    }
    const shown = field.value;
    // A time that was set through the API keeps its seconds, unless it is edited.
    const read = () =>
        field.value === shown ? time : field.value ? new Date(field.value).getTime() : null;
    return { field, read };
}

/**
 * @param {Exercise} exercise
 * @param {Rules} rules
 */
export function editRules({ name: exercise, title, has_walkthrough }, rules) {
    const [opens, due] = [timeField(rules.opens_at), timeField(rules.due_at)];
    const penalty = element("input", { ...percentField, value: String(rules.late_penalty) });
    const walkthrough = element(
        "select",
        {},
        ...Object.entries(walkthroughTexts).map(([value, text]) =>
            element("option", { value }, text),
        ),
    );
    walkthrough.value = rules.walkthrough_opens;
    const fields = [
        labelled("Opens", opens.field, `${timeZoneHelp} If empty, it is open now.`),
        labelled("Due", due.field, "Work is still taken afterwards, and marked late."),
        labelled(
            "Late penalty",
            penalty,
            "The percentage of a late attempt’s score that is taken off.",
        ),
        has_walkthrough && labelled("The walkthrough opens", walkthrough),
    ];
    // Only what was edited is sent, so that a change made elsewhere in the meantime survives.
    const save = () => {
        const inForm = {
            opens_at: opens.read(),
            due_at: due.read(),
            late_penalty: Number(penalty.value),
            walkthrough_opens: walkthrough.value,
        };
        const edited = Object.entries(inForm).filter(
            ([name, value]) => value !== rules[/** @type {keyof Rules} */ (name)],
        );
        return post("class/rules", { exercise }, Object.fromEntries(edited));
    };
    return showForm(`Rules of ${title}`, fields, { Save: save });
}

/**
 * @param {string} exercise
 * @param {Student} student
 * @param {Rules} rules
 */
export function editExtension(exercise, { id, name, extension }, { due_at }) {
    const due = timeField(extension ?? due_at);
    due.field.required = true;
    const set = (/** @type {?number} */ time) =>
        post(`people/${id}/extension`, { exercise }, { due_at: time });
    const help = `${timeZoneHelp} It must be after the class’s due time.`;
    return showForm(`Extension for ${name}`, [labelled("Due", due.field, help)], {
        Save: () => set(due.read()),
        ...(extension === null ? {} : { "Remove the extension": () => set(null) }),
    });
}

/**
 * @param {string} exercise
 * @param {Student} student
 */
export function editScore(exercise, { id, name, score, adjustment }) {
    const value = element("input", { ...percentField, value: String(score ?? "") });
    const note = element("textarea", { rows: "3" }, adjustment?.note);
    const fields = [
        labelled(
            "Score",
            value,
            "From 0 to 100. It stands whatever is submitted or regraded later.",
        ),
        labelled("Note", note, "It shows on the student’s page and in the report."),
    ];
    const set = (/** @type {object} */ body) => post(`people/${id}/score`, { exercise }, body);
    return showForm(`Score of ${name}`, fields, {
        Save: () => set({ score: Number(value.value), note: note.value }),
        ...(adjustment ? { "Use the judge’s score": () => set({ score: null }) } : {}),
    });
}

/**
 * @param {string} exercise
 * @param {boolean} all or else only the results that are outdated, or the judge's own errors
 */
export async function regrade(exercise, all) {
    const which = all ? "Every submission is" : "Outdated results and judge errors are";
    const consequence = `${which} graded again, so scores may go down as well as up. Scores that you have set stay.`;
    if (await confirmed("Regrade?", consequence, "Regrade")) {
        const { queued } = await post("class/regrade", { exercise }, { all });
        announce(`${counted(queued, "submission")} queued.`);
    }
}
