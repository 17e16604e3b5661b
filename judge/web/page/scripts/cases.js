// Cases as students write them.
/** @import {Case} from "./types.js" */

/**
 * @param {number[]} numbers
 */
function listText(numbers) {
    return `[${numbers.map((number) => (Object.is(number, -0) ? "-0.0" : number)).join(", ")}]`;
}

/** @param {Case} input */
export function caseText({ query, keys }) {
    return { query: listText(query), keys: `[${keys.map(listText).join(", ")}]` };
}

const numberPattern = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/**
 * @param {string} text numbers, apart by commas or spaces
 * @param {string} field
 */
function numbersIn(text, field) {
    const words = text.replaceAll("−", "-").match(/[^\s,]+/g) ?? [];
    const stray = words.find((word) => !numberPattern.test(word) || !Number.isFinite(Number(word)));
    if (stray !== undefined) {
        throw new Error(`“${stray.slice(0, 30)}” in the ${field} is not a number.`);
    }
    return words.map(Number);
}

/**
 * Takes lists in the brackets of any of the languages, or bare numbers with one key on a line.
 * Limits are left to the server.
 * @param {string} queryText
 * @param {string} keysText
 * @returns {Case}
 */
export function parseCase(queryText, keysText) {
    const brackets = /[[\](){}]/;
    const query = numbersIn(queryText.split(brackets).join(" "), "query");
    const keys = keysText
        .split(brackets.test(keysText) ? brackets : "\n")
        .map((key) => numbersIn(key, "keys"))
        .filter((key) => key.length > 0);
    if (query.length === 0 || keys.length === 0) {
        throw new Error("Give both a query and its keys, or clear both.");
    }
    const odd = keys.findIndex((key) => key.length !== query.length);
    if (odd >= 0) {
        throw new Error(
            `Key ${odd + 1} has length ${keys[odd].length}, but the query has length ${query.length}.`,
        );
    }
    return { query, keys };
}
