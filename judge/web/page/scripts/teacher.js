/** @import {Exercise, Mistake, Overview, Person, Standing} from "./types.js" */
import { ApiError, call, download, pause } from "./api.js";
import { confirmed, showDialog, tell } from "./dialogs.js";
import { bar, button, byId, element, fill, onClick } from "./dom.js";
import { historyView } from "./history.js";
import { titleOf, withCode } from "./labels.js";
import { StudentTable } from "./student_table.js";

const refreshMilliseconds = 2000;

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
async function replaceLink({ id, name }) {
    const consequence = "The old link stops working at once. Submissions and hints are kept.";
    if (!(await confirmed(`Replace the link of ${name}?`, consequence, "Replace"))) {
        return null;
    }
    const { link } = await call(`people/${id}/link`, {});
    await showLink(`New link of ${name}`, link);
    return link;
}

/**
 * @param {Standing} student
 * @param {Exercise} exercise
 */
async function openStudent(student, exercise) {
    const history = await historyView(`people/${student.id}/submissions`, exercise);
    const show = async () =>
        showLink(`Link of ${student.name}`, (await call(`people/${student.id}/link`)).link);
    await showDialog(
        student.name,
        (close) => [
            element(
                "div",
                { class: "choices" },
                button("Show link", show),
                button("Replace link", () => replaceLink(student)),
                button("Close", () => close(), { class: "last", autofocus: "" }),
            ),
            history,
        ],
        "drawer",
    );
    document.getElementById(`student-${student.id}`)?.focus();
}

/** @param {Standing[]} students */
function showFigures(students) {
    const scores = students.flatMap(({ best }) => best?.score ?? []);
    const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
    const figures = {
        Submitted: `${students.filter(({ attempts }) => attempts > 0).length} of ${students.length}`,
        "Passed every test": String(scores.filter((score) => score === 100).length),
        "Mean best score": scores.length > 0 ? mean.toFixed(0) : "–",
        "Waiting for a grade": String(
            students.filter(({ latest }) => latest && latest.state !== "done").length,
        ),
    };
    const cards = Object.entries(figures).map(([name, value]) =>
        element("div", { class: "card" }, element("dt", {}, name), element("dd", {}, value)),
    );
    fill(byId("figures"), ...cards);
}

/**
 * @param {Mistake[]} mistakes
 * @param {number} classSize
 */
function showMistakes(mistakes, classSize) {
    const items = mistakes.map(({ id, explanation, students }) =>
        element(
            "li",
            {},
            element(
                "div",
                { class: "heading" },
                element("h3", {}, titleOf(id)),
                students === 1 ? "1 student" : `${students} students`,
            ),
            bar(students / classSize),
            element("p", { class: "muted" }, ...withCode(explanation)),
        ),
    );
    fill(
        byId("mistakes"),
        ...items,
        items.length === 0 && element("li", { class: "muted" }, "None found so far."),
    );
}

/** @param {boolean} live */
function showLive(live) {
    const text = live ? "Live" : "Reconnecting…";
    if (byId("live").textContent !== text) {
        byId("live").textContent = text;
        byId("live").className = `live status ${live ? "good" : "unsure"}`;
    }
}

/** @param {StudentTable} table */
async function keepUpToDate(table) {
    let shown = "";
    for (; ; await pause(refreshMilliseconds)) {
        if (
            shown &&
            (document.hidden || byId("class").hidden || document.querySelector("dialog[open]"))
        ) {
            continue;
        }
        try {
            /** @type {Overview} */
            const overview = await call("class");
            showLive(true);
            const text = JSON.stringify(overview);
            if (text !== shown) {
                shown = text;
                showFigures(overview.students);
                showMistakes(overview.mistakes, overview.students.length);
                table.show(overview.students);
            }
        } catch (error) {
            showLive(false);
            if (error instanceof ApiError && !error.passing) {
                throw error;
            }
        }
    }
}

/**
 * @param {Exercise} exercise
 * @param {Person} teacher
 */
export function startClassView(exercise, teacher) {
    for (const each of byId("class").querySelectorAll("[data-download]")) {
        each.addEventListener("click", () =>
            download(`class/${each.getAttribute("data-download")}`),
        );
    }
    onClick("replace-own-link", async () => {
        const link = await replaceLink(teacher);
        if (link) {
            location.assign(new URL(link).search);
        }
    });
    keepUpToDate(
        new StudentTable(exercise.hint_count, (student) => openStudent(student, exercise)),
    );
}
