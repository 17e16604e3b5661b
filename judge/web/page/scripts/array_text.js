// Arrays as students read and write them.
/** @import {Nested, Scalar} from "./types.js" */

const specialTexts = new Map(Object.entries({ nan: "NaN", inf: "∞", "-inf": "−∞" }));

/**
 * @param {?Nested} value
 * @returns {string}
 */
export function arrayText(value) {
    if (Array.isArray(value)) {
        return `[${value.map(arrayText).join(", ")}]`;
    }
    if (typeof value === "string") {
        return specialTexts.get(value) ?? `"${value}"`;
    }
    if (value === null) {
        return "None";
    }
    return Object.is(value, -0) ? "-0.0" : String(value);
}

/** What is wrong with typed text, in a sentence for the student. */
export class TypingError extends Error {}

const numberPattern = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const infinityPattern = /^([+-]?)(?:∞|(?:[a-z]+\.)?inf(?:inity)?)$/i;
/** @type {Map<string, string>} */
const closers = new Map(Object.entries({ "[": "]", "(": ")", "{": "}" }));
/** More than any argument has, and few enough for recursion. */
const maxDepth = 8;
const maxQuotedLength = 30;

/** What a language puts before an array: `np.array`, `torch.tensor`, `vec!`, `new double[][]`. */
const constructorPattern = /^(?:[a-z]+\.)?(?:array|tensor)\s*\((.*)\)$/s;
const literalPrefixPattern = /vec!|new\s+(?:double|float|int|long)\s*(?:\[\])+/g;

/**
 * The caller checks that it is of the kind that the argument takes.
 * @param {string} word
 * @returns {Scalar}
 */
function scalarIn(word) {
    const infinity = word.match(infinityPattern);
    if (infinity) {
        return infinity[1] === "-" ? "-inf" : "inf";
    }
    if (/^(true|false)$/i.test(word)) {
        return word.toLowerCase() === "true";
    }
    if (!numberPattern.test(word) || !Number.isFinite(Number(word))) {
        throw new TypingError(`“${word.slice(0, maxQuotedLength)}” is not a number.`);
    }
    return Number(word);
}

/**
 * Reads items up to the bracket that closes `opener`, or to the end if there is none.
 * @param {Iterator<string>} tokens
 * @param {string} opener
 * @param {number} depth
 * @returns {Nested[]}
 */
function readItems(tokens, opener = "", depth = 0) {
    if (depth > maxDepth) {
        throw new TypingError("There are too many brackets inside each other.");
    }
    const items = [];
    let afterItem = false;
    for (let next = tokens.next(); !next.done; next = tokens.next()) {
        const token = next.value;
        if (token === closers.get(opener)) {
            return items;
        }
        if ("])}".includes(token)) {
            throw new TypingError(
                opener ? `“${opener}” is closed by “${token}”.` : `“${token}” closes nothing.`,
            );
        }
        if (token !== ",") {
            items.push(closers.has(token) ? readItems(tokens, token, depth + 1) : scalarIn(token));
        } else if (!afterItem) {
            throw new TypingError("A number is missing before a comma.");
        }
        afterItem = token !== ",";
    }
    if (opener) {
        throw new TypingError(`A “${closers.get(opener)}” is missing at the end.`);
    }
    return items;
}

/** @param {string} text */
function itemsIn(text) {
    return readItems((text.match(/[[\](){},]|[^\s[\](){},]+/g) ?? []).values());
}

/**
 * Takes lists in the brackets of any of the languages, or bare numbers with one row on a line. The
 * caller checks that the result has the shape that it wants.
 * @param {string} typed
 * @param {number} axes how many the array should have
 * @returns {Nested}
 */
export function parseArray(typed, axes) {
    const text = typed
        .trim()
        .replace(/;$/, "")
        .replace(constructorPattern, "$1")
        .replace(literalPrefixPattern, "")
        .replace(/float\(["']([+-]?inf)["']\)/g, "$1")
        .replaceAll("−", "-");
    const items = itemsIn(text);
    const bare = !items.some(Array.isArray);
    if (bare && axes === 2) {
        return text
            .split("\n")
            .map(itemsIn)
            .filter((row) => row.length > 0);
    }
    return items.length === 1 && (axes === 0 || !bare) ? items[0] : items;
}
