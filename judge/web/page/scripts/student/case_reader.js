// Turns the typed fields into a case, and says which field is at fault. The server checks it again.
/** @import {Argument, Axis, Case, Nested, Signature} from "../types.js" */
import { arrayText, parseArray, TypingError } from "../array_text.js";

/** @typedef {Map<string, {length: number, place: string}>} Sizes each with where it was first seen */

const shapeTexts = [
    "one number",
    "a list of numbers, like [1, 2]",
    "a list of rows, like [[1, 2], [3, 4]]",
    "lists nested three deep",
    "lists nested four deep",
    "lists nested five deep",
    "lists nested six deep",
];

/**
 * Splits lines like `name = [1, 2]`, as the page prints them, into their names and values.
 * @param {string} text
 * @returns {Map<string, string>} empty unless the text starts with a name
 */
export function assignmentsIn(text) {
    const [before, ...parts] = text.split(/^[ \t]*([A-Za-z_]\w*)[ \t]*=/m);
    const assignments = new Map();
    for (let index = 0; before.trim() === "" && index < parts.length; index += 2) {
        assignments.set(parts[index], parts[index + 1].trim());
    }
    return assignments;
}

/**
 * @param {number} length
 * @param {string} place such as "keys[1]"
 * @param {Axis} axis
 * @param {Signature} signature
 * @param {Sizes} sizes
 */
function checkLength(length, place, axis, signature, sizes) {
    const found = length === 0 ? `${place} is empty` : `${place} has length ${length}`;
    if (typeof axis === "number") {
        if (length !== axis) {
            throw new TypingError(`${found}, but must have length ${axis}.`);
        }
        return;
    }
    const first = sizes.get(axis) ?? { length, place };
    if (length !== first.length) {
        throw new TypingError(`${found}, but ${first.place} has length ${first.length}.`);
    }
    const [least, most] = signature.sizes.find(({ name }) => name === axis)?.range ?? [];
    if (length < Number(least) || length > Number(most)) {
        throw new TypingError(`${found}, but ${axis} must be from ${least} to ${most}.`);
    }
    sizes.set(axis, first);
}

/**
 * @param {Nested} value
 * @param {Argument} argument
 * @param {Signature} signature
 * @param {Sizes} sizes
 */
function checkShape(value, { name, shape }, signature, sizes) {
    /** @type {(part: Nested, depth: number) => boolean} */
    const hasDepth = (part, depth) =>
        Array.isArray(part)
            ? depth > 0 && part.every((item) => hasDepth(item, depth - 1))
            : depth === 0;
    // The depth comes first: a wrong length means little in a list of the wrong kind.
    if (!hasDepth(value, shape.length)) {
        throw new TypingError(`${name} must be ${shapeTexts[shape.length]}.`);
    }
    /** @type {(part: Nested, place: string, axis: number) => void} */
    const checkLengths = (part, place, axis) => {
        if (Array.isArray(part)) {
            checkLength(part.length, place, shape[axis], signature, sizes);
            part.forEach((item, index) => checkLengths(item, `${place}[${index}]`, axis + 1));
        }
    };
    checkLengths(value, name, 0);
}

/**
 * @param {Nested} value
 * @param {Argument} argument
 * @param {Sizes} sizes
 */
function checkEntries(value, { type, range, of, also = [] }, sizes) {
    const count = typeof of === "string" ? sizes.get(of)?.length : Number(of);
    const [low, high] = range ?? [0, (count || Infinity) - 1];
    for (const entry of [value].flat(Infinity)) {
        if (type === "choice" || also.includes(entry)) {
            continue;
        }
        if ((type === "bool") !== (typeof entry === "boolean")) {
            const wanted = type === "bool" ? "true or false" : "a number";
            throw new TypingError(`${arrayText(entry)} is not ${wanted}.`);
        }
        if (type === "bool") {
            continue;
        }
        if (type !== "float" && !Number.isInteger(entry)) {
            throw new TypingError(`${arrayText(entry)} is not a whole number.`);
        }
        if (!(entry >= low && entry <= high)) {
            throw new TypingError(`${arrayText(entry)} is not between ${low} and ${high}.`);
        }
    }
}

/**
 * @param {string} text with or without quotes
 * @param {string[]} choices
 */
function choiceIn(text, choices) {
    const word = text.trim().replace(/^["'“‘](.*)["'”’]$/, "$1");
    const choice = choices.find((each) => each === word || arrayText(each) === word);
    if (choice === undefined) {
        throw new TypingError(`Give one of ${choices.join(", ")}.`);
    }
    return choice;
}

/**
 * @param {string} text
 * @param {Argument} argument
 */
function valueIn(text, { name, shape, of }) {
    const assignments = assignmentsIn(text);
    const stranger = [...assignments.keys()].find((each) => each !== name);
    if (stranger) {
        throw new TypingError(`This field is for ${name}, not ${stranger}.`);
    }
    const value = assignments.get(name) ?? text;
    if (value.trim() === "") {
        throw new TypingError(`Give ${name} too, or clear every field.`);
    }
    return Array.isArray(of) ? choiceIn(value, of) : parseArray(value, shape.length);
}

/**
 * @param {Record<string, string>} texts by argument
 * @param {Signature} signature
 * @returns {{input: Case, problems: Map<string, string>}} the input is whole if there are none
 */
export function readCase(texts, signature) {
    /** @type {Case} */
    const input = {};
    /** @type {Sizes} */
    const sizes = new Map();
    const problems = new Map();
    /** @param {(argument: Argument) => void} step */
    const forEachArgument = (step) => {
        for (const argument of signature.arguments.filter(({ name }) => !problems.has(name))) {
            try {
                step(argument);
            } catch (error) {
                if (!(error instanceof TypingError)) {
                    throw error;
                }
                problems.set(argument.name, error.message);
            }
        }
    };
    forEachArgument((argument) => {
        input[argument.name] = valueIn(texts[argument.name], argument);
        checkShape(input[argument.name], argument, signature, sizes);
    });
    // An index's range may depend on a later argument's length.
    forEachArgument((argument) => checkEntries(input[argument.name], argument, sizes));
    return { input, problems };
}
