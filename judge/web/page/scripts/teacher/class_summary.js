// What stands above and beside the students of one exercise: the review list, figures and mistakes.
/** @import {ClassProgress, Mistake, Person} from "../types.js" */
import { bar, button, byId, element, showItems } from "../dom.js";
import { counted, titleOf, toneOf, verdictTitles, withCode } from "../labels.js";

/**
 * @param {number[]} ids
 * @param {Person[]} students
 * @param {(id: number) => unknown} open
 * @param {string} key tells these buttons from those of another list
 */
export function nameButtons(ids, students, open, key) {
    const names = new Map(students.map(({ id, name }) => [id, name]));
    const buttons = ids.map((id) =>
        button(names.get(id) ?? "", () => open(id), { class: "link", id: `${key}-${id}` }),
    );
    return element("div", { class: "names" }, ...buttons);
}

/**
 * @param {ClassProgress} progress
 * @param {(id: number) => unknown} open
 */
export function showReview({ review, forbidden, students }, open) {
    const groups = [
        ...review.map(({ verdict, cause, students: ids }) => ({
            title: verdictTitles[verdict],
            tone: toneOf(verdict),
            cause,
            ids,
            key: "review",
        })),
        ...forbidden.map(({ part, call, students: ids }) => ({
            title: "Forbidden call",
            tone: "bad",
            cause: part ? `${call} in ${part}` : call,
            ids,
            key: `forbidden-${part}-${call}`,
        })),
    ];
    byId("review").hidden = groups.length === 0;
    byId("regrade-errors").hidden = !review.some(({ verdict }) => verdict === "JE");
    showItems(byId("review-list"), groups, ({ title, tone, cause, ids, key }) =>
        element(
            "li",
            {},
            element(
                "p",
                {},
                element("span", { class: `status ${tone}` }, title),
                element("span", { class: "muted" }, ` · ${counted(ids.length, "student")} · `),
                element("span", { class: "cause" }, cause),
            ),
            nameButtons(ids, students, open, key),
        ),
    );
}

/**
 * As in the report, with at most one decimal.
 * @param {?number} score
 */
export function averageText(score) {
    return score === null ? "–" : String(Number(score.toFixed(1)));
}

/** @param {ClassProgress} progress */
export function showFigures({ figures, students, waiting }) {
    const { submitted, accepted, scored, mean, median } = figures;
    const ofScored = scored === 0 ? "nobody has a score yet" : `of the ${scored} with a score`;
    const stuck = students.filter(({ status }) => status === "stuck").length;
    const cards = [
        ["Submitted", submitted, `of ${counted(figures.students, "student")}`],
        ["Accepted", accepted, "passed every test"],
        ["Mean", averageText(mean), ofScored],
        ["Median", averageText(median), ofScored],
        ["Stuck", stuck, "three failures in a row"],
        ["Waiting", waiting, "submissions without a grade"],
    ];
    showItems(byId("figures"), cards, ([name, value, meaning]) =>
        element(
            "div",
            { class: "card" },
            element("dt", {}, String(name)),
            element("dd", {}, element("b", {}, String(value)), ` ${meaning}`),
        ),
    );
}

/**
 * Two parts may have mistakes of one name.
 * @param {Mistake} mistake
 */
export function mistakeTitle({ id, part }) {
    return part ? `${titleOf(id)} in ${part}` : titleOf(id);
}

/**
 * @param {ClassProgress} progress
 * @param {(text: string) => void} search
 */
export function showMistakes({ mistakes, figures }, search) {
    byId("no-mistake").hidden = mistakes.length > 0;
    const items = mistakes.map((mistake) => ({
        ...mistake,
        title: mistakeTitle(mistake),
        share: mistake.stuck.length / figures.students,
    }));
    showItems(
        byId("mistakes"),
        items,
        ({ title, explanation, stuck, counted: inGrade, students, share }) =>
            element(
                "li",
                {},
                element(
                    "div",
                    { class: "heading" },
                    button(title, () => search(title), {
                        class: "link",
                        id: `mistake-${title.replaceAll(" ", "-")}`,
                    }),
                    counted(stuck.length, "student"),
                ),
                bar(share),
                element(
                    "p",
                    { class: "muted" },
                    ...withCode(explanation),
                    ` In the counted attempt of ${inGrade}, and ever submitted by ${students}.`,
                ),
            ),
    );
}
