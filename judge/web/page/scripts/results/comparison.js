// The picture of expected against actual. The judge says which numbers are wrong, and each array is
// drawn in the shape that it has.
/** @import {Nested, Output, Part, Scalar, Trial} from "../types.js" */
import { arrayText } from "../array_text.js";
import { element } from "../dom.js";
import { barsView } from "./bars.js";
import { gridView } from "./grid.js";
import { titledOutput } from "./output.js";

/** @typedef {(value: Scalar) => string} Format */

/** A double has no more digits than this. */
const maxDecimals = 16;
/** Above this, the digits before the point are hard enough to read. */
const largestPlain = 1e9;

/**
 * Writes one decimal more than the tolerance has, which shows every difference that fails.
 * @param {number} tolerance
 * @returns {Format}
 */
function formatFor(tolerance) {
    const decimals = Math.max(1, Math.min(maxDecimals, Math.ceil(-Math.log10(tolerance)) + 1));
    return (value) => {
        if (typeof value !== "number" || tolerance === 0 || Math.abs(value) >= largestPlain) {
            return arrayText(value);
        }
        const tiny = value !== 0 && Math.abs(value) < tolerance;
        return tiny ? value.toExponential(2) : value.toFixed(decimals);
    };
}

/**
 * @param {Nested} value
 * @returns {number[]} the length of each axis
 */
function extentsOf(value) {
    return Array.isArray(value) ? [value.length, ...extentsOf(value[0])] : [];
}

/** @type {(value: Nested) => Scalar[]} */
const numbersOf = (value) => [value].flat(Infinity);

/**
 * @param {Output} output
 * @returns {Map<string, ?Nested>} by name. A lone array's is empty
 */
function membersOf(output) {
    const isNamed = typeof output === "object" && output !== null && !Array.isArray(output);
    return new Map(isNamed ? Object.entries(output) : [["", output]]);
}

/**
 * How code would reach a member: "dx", or "result[0]" for a position.
 * @param {string} name
 */
function memberTitle(name) {
    return name.replace(/^\d+/, "result[$&]").replace(/\.(\d+)\b/g, "[$1]") || "result";
}

/**
 * Every member as text, with a line for each.
 * @param {Output} output
 */
export function outputText(output) {
    return [...membersOf(output)]
        .map(([name, value]) => `${name && `${memberTitle(name)} = `}${arrayText(value)}`)
        .join("\n");
}

/**
 * Whether the answer's members or their shapes are wrong, rather than just its numbers.
 * @param {Trial} trial
 */
export function isMisshapen({ _wrong }) {
    return Object.values(_wrong ?? {}).includes(null);
}

/**
 * One side by itself, under its shape, where the other side's does not match.
 * @param {string} side
 * @param {Nested|null|undefined} value undefined if that side has no such member
 * @param {Format} format
 * @param {string} name
 */
function loneView(side, value, format, name) {
    if (value === undefined || value === null) {
        return titledOutput(side, value === null ? "None" : `No ${name}`);
    }
    const [extents, numbers] = [extentsOf(value), numbersOf(value)];
    const shape = ["one number", `length ${extents[0]}`][extents.length] ?? extents.join(" × ");
    const title = `${side}: ${shape}`;
    return extents.length < 2 || numbers.length === 0
        ? titledOutput(title, arrayText(value))
        : gridView([{ title, numbers }], { name, extents, wrong: new Set(), format });
}

/**
 * @param {string} name
 * @param {Nested|null|undefined} expected
 * @param {Nested|null|undefined} got
 * @param {?number[]} places the wrong ones, or null if the shape is wrong
 * @param {Part} part
 */
function memberView(name, expected, got, places, { tolerance, signature }) {
    const [format, title] = [formatFor(tolerance), memberTitle(name)];
    const isAbsent = (/** @type {unknown} */ value) => value === null || value === undefined;
    if (places === null || isAbsent(expected) || isAbsent(got) || numbersOf(got).length === 0) {
        return element(
            "div",
            { class: "beside" },
            loneView("Expected", expected, format, title),
            loneView("Actual", got, format, title),
        );
    }
    const [extents, wrong] = [extentsOf(expected), new Set(places)];
    if (extents.length < 2) {
        const actual = numbersOf(got);
        const entries = numbersOf(expected).map((value, index) => ({
            expected: value,
            got: actual[index],
            right: !wrong.has(index),
        }));
        const owner = name ? "" : (signature?.entry_owner ?? "");
        return barsView(entries, format, extents.length === 0 ? null : owner);
    }
    const sides = [
        { title: "Expected", numbers: numbersOf(expected), tone: "missed" },
        { title: "Actual", numbers: numbersOf(got), tone: "bad" },
    ];
    return gridView(sides, { name: title, extents, wrong, format });
}

/**
 * Of several members, those that are wrong are unfolded, or all of them if none is.
 * @param {Trial} trial
 * @param {Part} part
 */
export function comparisonView(trial, part) {
    const [expected, got] = [membersOf(trial.expected), membersOf(trial.got)];
    const wrong = new Map(Object.entries(trial._wrong ?? {}));
    const names = [...new Set([...expected.keys(), ...got.keys()])];
    const members = names.map((name) => {
        const shared = expected.has(name) && got.has(name);
        const places = wrong.has(name) ? (wrong.get(name) ?? null) : shared ? [] : null;
        const view = memberView(name, expected.get(name), got.get(name), places, part);
        const misshapen = shared ? "wrong shape" : got.has(name) ? "not expected" : "missing";
        const fault = places === null ? misshapen : places.length > 0 && `${places.length} wrong`;
        return { name, view, fault };
    });
    if (String(names) === "") {
        return members[0].view;
    }
    const allRight = !members.some(({ fault }) => fault);
    const folds = members.map(({ name, view, fault }) =>
        element(
            "details",
            { class: "member", ...(fault || allRight ? { open: "" } : {}) },
            element(
                "summary",
                {},
                element("code", {}, memberTitle(name)),
                element("span", { class: fault ? "bad" : "good" }, ` ${fault || "right"}`),
            ),
            view,
        ),
    );
    return element("div", { class: "trial" }, ...folds);
}
