// The picture of expected against actual, which follows the shape of the exercise's result.
/** @import {Exercise, Nested, Trial} from "../types.js" */
import { arrayText } from "../array_text.js";
import { element } from "../dom.js";
import { barsView } from "./bars.js";
import { gridView } from "./grid.js";
import { titledOutput } from "./output.js";

/**
 * One number of the result. A side is undefined where the answer is too long or too short.
 * @typedef {object} Entry
 * @property {number|string|undefined} expected
 * @property {number|string|undefined} got
 * @property {boolean} right
 */

/** @typedef {(value: number|string|undefined) => string} Format */

/** A double has no more digits than this. */
const maxDecimals = 16;
/** Above this, the digits before the point are hard enough to read. */
const largestPlain = 1e9;

/**
 * Writes one decimal more than the tolerance has, which shows every difference that fails.
 * @param {Exercise} exercise
 * @returns {Format}
 */
function formatFor({ tolerance }) {
    const decimals = Math.max(1, Math.min(maxDecimals, Math.ceil(-Math.log10(tolerance)) + 1));
    return (value) => {
        if (value === undefined) {
            return "none";
        }
        if (typeof value === "string" || tolerance === 0 || Math.abs(value) >= largestPlain) {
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

/**
 * @param {Trial} trial
 * @param {Exercise} exercise
 */
export function comparisonView(trial, exercise) {
    const [expected, got] = [[trial.expected].flat(Infinity), [trial.got].flat(Infinity)];
    const extents = extentsOf(trial.expected);
    if (extents.length !== 1 && got.length !== expected.length) {
        return element(
            "div",
            { class: "beside" },
            titledOutput("Expected", arrayText(trial.expected)),
            titledOutput("Actual", arrayText(trial.got)),
        );
    }
    const entries = Array.from({ length: Math.max(expected.length, got.length) }, (_, index) => {
        const size = Math.abs(expected[index]);
        // The boundary passes, even where the subtraction rounds past it.
        const allowed = exercise.tolerance + (exercise.relative_tolerance + Number.EPSILON) * size;
        const right = trial.verdict === "AC" || Math.abs(got[index] - expected[index]) <= allowed;
        return { expected: expected[index], got: got[index], right };
    });
    const format = formatFor(exercise);
    return extents.length < 2
        ? barsView(entries, format, extents.length === 0 ? null : exercise.signature.entry_owner)
        : gridView(entries, extents, format);
}
