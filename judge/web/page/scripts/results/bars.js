/** @import {Scalar} from "../types.js" */
/** @import {Format} from "./comparison.js" */
import { bar, button, element, fill } from "../dom.js";
import { titleOf } from "../labels.js";

/** @typedef {{expected: Scalar, got: Scalar, right: boolean}} Entry */

const rowsAtFirst = 12;
const maxRows = 2000;
/** How far a wild answer may stretch the scale, before the expected bars would be too short to see. */
const maxStretch = 4;

/**
 * The place of a number on a track that holds 0 and every bar.
 * @param {Entry[]} entries
 * @returns {(value: number) => number} from 0 to 1
 */
function scaleFor(entries) {
    const finite = (/** @type {"expected"|"got"} */ side) =>
        entries.map((entry) => Number(entry[side])).filter(Number.isFinite);
    const reach = maxStretch * Math.max(0, ...finite("expected").map(Math.abs)) || Infinity;
    const values = [0, ...finite("expected"), ...finite("got")];
    const [low, high] = [
        Math.max(-reach, Math.min(...values)),
        Math.min(reach, Math.max(...values)),
    ];
    return (value) => (value - low) / (high - low);
}

/**
 * A scalar or a vector, with a row for each number. A long one starts with the wrong ones.
 * @param {Entry[]} entries
 * @param {Format} format
 * @param {?string} owner what each number belongs to, counted from 1. With "" the rows have their
 *     indices, and with null, for a scalar, nothing
 */
export function barsView(entries, format, owner) {
    const wrongFirst = [...entries.keys()].sort(
        (a, b) => Number(entries[a].right) - Number(entries[b].right),
    );
    const pick = (/** @type {number} */ count) => wrongFirst.slice(0, count).sort((a, b) => a - b);
    const all = pick(maxRows);
    const place = scaleFor(all.map((index) => entries[index]));

    /** @type {(value: Entry["got"], tone: string, mark?: Node) => Node} */
    const cell = (value, tone, mark) => {
        const picture = bar(place(typeof value === "number" ? value : 0), tone, place(0));
        const text = element("span", {}, format(value));
        return element(
            "td",
            {},
            element("div", { class: "measured" }, owner !== null && picture, text, mark),
        );
    };
    const row = (/** @type {number} */ index) => {
        const { expected, got, right } = entries[index];
        const [tone, label, sign] = right ? ["good", "right", "✓"] : ["bad", "wrong", "✗"];
        return element(
            "tr",
            {},
            owner !== null &&
                element("th", { scope: "row" }, owner ? String(index + 1) : `[${index}]`),
            cell(expected, ""),
            cell(
                got,
                tone,
                element("span", { class: tone, role: "img", "aria-label": label }, sign),
            ),
        );
    };

    const body = element("tbody", {}, ...pick(rowsAtFirst).map(row));
    const titles = [...(owner === null ? [] : [titleOf(owner || "index")]), "Expected", "Actual"];
    const head = element(
        "tr",
        {},
        ...titles.map((title) => element("th", { scope: "col" }, title)),
    );
    const more = button(`Show ${all.length} of the ${entries.length} numbers`, () => {
        fill(body, ...all.map(row));
        more.remove();
    });
    const table = element(
        "table",
        { class: owner === null ? "bars scalar" : "bars" },
        element("thead", {}, head),
        body,
    );
    return element("div", { class: "trial" }, table, all.length > rowsAtFirst && more);
}
