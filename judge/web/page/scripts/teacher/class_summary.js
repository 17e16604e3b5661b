// What stands above and beside the students of one exercise: the review list, figures and mistakes.
/** @import {ClassProgress} from "../types.js" */
import { bar, button, byId, element, showItems } from "../dom.js";
import { counted, titleOf, toneOf, verdictTitles, withCode } from "../labels.js";

/**
 * @param {ClassProgress} progress
 * @param {(id: number) => unknown} open
 */
export function showReview({ review, students }, open) {
    const names = new Map(students.map(({ id, name }) => [id, name]));
    byId("review").hidden = review.length === 0;
    byId("regrade-errors").hidden = !review.some(({ verdict }) => verdict === "JE");
    showItems(byId("review-list"), review, ({ verdict, cause, students: ids }) =>
        element(
            "li",
            {},
            element(
                "p",
                {},
                element("span", { class: `status ${toneOf(verdict)}` }, verdictTitles[verdict]),
                element("span", { class: "muted" }, ` · ${counted(ids.length, "student")} · `),
                element("span", { class: "cause" }, cause),
            ),
            element(
                "div",
                { class: "names" },
                ...ids.map((id) =>
                    button(names.get(id) ?? "", () => open(id), {
                        class: "link",
                        id: `review-${id}`,
                    }),
                ),
            ),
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
 * @param {ClassProgress} progress
 * @param {(text: string) => void} search
 */
export function showMistakes({ mistakes, figures }, search) {
    byId("no-mistake").hidden = mistakes.length > 0;
    const items = mistakes.map((mistake) => ({
        ...mistake,
        share: mistake.stuck.length / figures.students,
    }));
    showItems(byId("mistakes"), items, ({ id, explanation, stuck, students, share }) =>
        element(
            "li",
            {},
            element(
                "div",
                { class: "heading" },
                button(titleOf(id), () => search(titleOf(id)), {
                    class: "link",
                    id: `mistake-${id}`,
                }),
                counted(stuck.length, "student"),
            ),
            bar(share),
            element(
                "p",
                { class: "muted" },
                ...withCode(explanation),
                ` Ever submitted by ${students}.`,
            ),
        ),
    );
}
