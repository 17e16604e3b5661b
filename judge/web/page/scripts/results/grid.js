/** @import {Scalar} from "../types.js" */
/** @import {Format} from "./comparison.js" */
import { button, element, fill } from "../dom.js";

/** @typedef {{title: string, numbers: Scalar[], tone?: string}} Side `tone` marks its wrong cells */

/**
 * What the sides have in common.
 * @typedef {object} Layout
 * @property {string} name
 * @property {number[]} extents
 * @property {Set<number>} wrong places in row order
 * @property {Format} format
 */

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
 * A grid for each side, with the wrong cells marked. Of a large matrix they show the part around the
 * first.
 * @param {Side[]} sides
 * @param {Layout} layout
 * @param {number} start the place of the matrix's first number
 * @param {number} window
 * @returns {HTMLElement}
 */
function matrixView(sides, layout, start, window = firstWindow) {
    const { extents, wrong, format } = layout;
    const [height, width] = extents.slice(-2);
    const isInside = (/** @type {number} */ place) =>
        place >= start && place < start + height * width;
    const firstWrong = ([...wrong].find(isInside) ?? start) - start;
    const rows = windowAround(Math.floor(firstWrong / width), window, height);
    const columns = windowAround(firstWrong % width, window, width);

    /** @param {Side} side */
    const grid = ({ title, numbers, tone: wrongTone = "" }) => {
        const cell = (/** @type {number} */ place) => {
            const mark = element("span", { role: "img", "aria-label": "wrong" }, " ✗");
            const tone = wrong.has(place) ? wrongTone : "";
            return element("td", { class: tone }, format(numbers[place]), tone === "bad" && mark);
        };
        const head = columns.map((column) => element("th", { scope: "col" }, `[${column}]`));
        const body = rows.map((row) =>
            element(
                "tr",
                {},
                element("th", { scope: "row" }, `[${row}]`),
                ...columns.map((column) => cell(start + row * width + column)),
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

    const whole = rows.length * columns.length === height * width;
    const widen = () => view.replaceWith(matrixView(sides, layout, start, largestWindow));
    /** @type {HTMLElement} */
    const view = element(
        "div",
        { class: "trial" },
        element("div", { class: "grids" }, ...sides.map(grid)),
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
 * @returns {string}
 */
function indexText(number, extents) {
    const last = extents.at(-1);
    return last
        ? `${indexText(Math.floor(number / last), extents.slice(0, -1))}[${number % last}]`
        : "";
}

/**
 * Arrays of one shape, with two axes or more. Past two, one matrix is in sight, at first a wrong one.
 * @param {Side[]} sides
 * @param {Layout} layout
 */
export function gridView(sides, layout) {
    const { name, extents, wrong } = layout;
    if (extents.length === 2) {
        return matrixView(sides, layout, 0);
    }
    const [height, width] = extents.slice(-2);
    const size = height * width;
    const wrongCounts = Array(sides[0].numbers.length / size).fill(0);
    wrong.forEach((place) => (wrongCounts[Math.floor(place / size)] += 1));
    const first = Math.max(0, wrongCounts.findIndex(Boolean));
    const options = windowAround(first, maxListedMatrices, wrongCounts.length).map((number) => {
        const outcome = wrongCounts[number] ? `: ${wrongCounts[number]} wrong` : ": right";
        const text = `${name}${indexText(number, extents.slice(0, -2))}${sides.length > 1 ? outcome : ""}`;
        return element("option", { value: String(number) }, text);
    });
    const choice = element("select", { "aria-label": `Matrix of ${name}` }, ...options);
    const shown = element("div");
    const draw = () => fill(shown, matrixView(sides, layout, size * Number(choice.value)));
    choice.value = String(first);
    choice.addEventListener("change", draw);
    draw();
    return element("div", { class: "trial" }, choice, shown);
}
