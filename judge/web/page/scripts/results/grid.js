/** @import {Entry, Format} from "./comparison.js" */
import { button, element, fill } from "../dom.js";

/** How many rows and columns of a large matrix are drawn: at first, and on request. */
const firstWindow = 8;
const largestWindow = 64;
const maxListedMatrices = 500;

/**
 * Up to `count` indices below `length`, with `centre` among them.
 * @param {number} centre
 * @param {number} count
 * @param {number} length
 */
function windowAround(centre, count, length) {
    const start = Math.max(0, Math.min(centre - Math.floor(count / 2), length - count));
    return Array.from({ length: Math.min(count, length) }, (_, index) => start + index);
}

/**
 * Two grids with the wrong cells marked. Of a large matrix they show the part around the first.
 * @param {Entry[]} entries in row order
 * @param {number} width
 * @param {Format} format
 * @param {number} window
 * @returns {HTMLElement}
 */
function matrixView(entries, width, format, window = firstWindow) {
    const height = entries.length / width;
    const firstWrong = Math.max(
        0,
        entries.findIndex(({ right }) => !right),
    );
    const rows = windowAround(Math.floor(firstWrong / width), window, height);
    const columns = windowAround(firstWrong % width, window, width);

    /** @type {(title: string, side: "expected"|"got") => Node} */
    const grid = (title, side) => {
        const cell = (/** @type {Entry} */ entry) => {
            const mark = element("span", { role: "img", "aria-label": "wrong" }, " ✗");
            const tone = entry.right ? "" : { expected: "missed", got: "bad" }[side];
            return element("td", { class: tone }, format(entry[side]), tone === "bad" && mark);
        };
        const head = columns.map((column) => element("th", { scope: "col" }, `[${column}]`));
        const body = rows.map((row) =>
            element(
                "tr",
                {},
                element("th", { scope: "row" }, `[${row}]`),
                ...columns.map((column) => cell(entries[row * width + column])),
            ),
        );
        const table = element(
            "table",
            { class: "grid" },
            element("caption", {}, title),
            element("thead", {}, element("tr", {}, element("td"), ...head)),
            element("tbody", {}, ...body),
        );
        return element(
            "div",
            { class: "scroller", tabindex: "0", role: "group", "aria-label": title },
            table,
        );
    };

    const whole = rows.length * columns.length === entries.length;
    const widen = () => view.replaceWith(matrixView(entries, width, format, largestWindow));
    /** @type {HTMLElement} */
    const view = element(
        "div",
        { class: "trial" },
        element("div", { class: "grids" }, grid("Expected", "expected"), grid("Actual", "got")),
        !whole &&
            element("p", { class: "remark" }, `This is part of a ${height} × ${width} matrix.`),
        !whole && window < largestWindow && button("Show more", widen),
    );
    return view;
}

/**
 * "[1][0]", for the third matrix of an array whose first two axes have length 2.
 * @param {number} number
 * @param {number[]} extents of the axes before the last two
 */
function indexText(number, extents) {
    const [outer, inner] = [Math.floor(number / extents[1]), number % extents[1]];
    return extents.length === 1 ? `[${number}]` : `[${outer}][${inner}]`;
}

/**
 * A result with two to four axes. Past two, one matrix of it is in sight, at first a wrong one.
 * @param {Entry[]} entries in row order
 * @param {number[]} extents
 * @param {Format} format
 */
export function gridView(entries, extents, format) {
    const [height, width] = extents.slice(-2);
    if (extents.length === 2) {
        return matrixView(entries, width, format);
    }
    const size = height * width;
    const matrix = (/** @type {number} */ number) =>
        entries.slice(number * size, (number + 1) * size);
    const wrongCounts = Array.from(
        { length: entries.length / size },
        (_, number) => matrix(number).filter(({ right }) => !right).length,
    );
    const first = Math.max(0, wrongCounts.findIndex(Boolean));
    const options = windowAround(first, maxListedMatrices, wrongCounts.length).map((number) => {
        const outcome = wrongCounts[number] ? `${wrongCounts[number]} wrong` : "right";
        const text = `result${indexText(number, extents.slice(0, -2))}: ${outcome}`;
        return element("option", { value: String(number) }, text);
    });
    const choice = element("select", { "aria-label": "Part of the result" }, ...options);
    const shown = element("div");
    const draw = () => fill(shown, matrixView(matrix(Number(choice.value)), width, format));
    choice.value = String(first);
    choice.addEventListener("change", draw);
    draw();
    return element("div", { class: "trial" }, choice, shown);
}
