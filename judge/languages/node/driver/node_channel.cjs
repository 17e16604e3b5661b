// The JavaScript driver's side of the protocol in ../protocol.hpp.
"use strict";

const { readSync, writeSync } = require("fs");

const [REQUESTS, REPLIES, BATCHES, ANSWERS] = [3, 4, 5, 6];
const Kind = Object.freeze({
  result: 0, nothing: 1, notNumbers: 2, raised: 3, outOfMemory: 4, missingPackage: 5, started: 6,
  ready: 7, noFunction: 8, syntaxError: 9, found: 10, note: 11, fact: 12,
});
const LONGEST_TEXT = 8000;
const MOST_AXES = 8;

/** @param {number} kind @param {string} text */
function reply(kind, text = "") {
  const payload = Buffer.from(text.slice(0, LONGEST_TEXT));
  const header = Buffer.from(Int32Array.of(kind, payload.length).buffer);
  writeSync(REPLIES, Buffer.concat([header, payload]));
}

/** @param {unknown} error */
function traceback(error) {
  return error instanceof Error ? String(error.stack) : `uncaught ${require("util").inspect(error)}`;
}

/**
 * The npm package that an error is about, if Node could not find one. A file of the student's own
 * is no package.
 * @param {any} error
 * @returns {string | undefined}
 */
function missingPackage(error) {
  if (error?.code !== "MODULE_NOT_FOUND" && error?.code !== "ERR_MODULE_NOT_FOUND") {
    return undefined;
  }
  return /^[^']*'((?:@[\w.-]+\/)?\w[\w.-]*)['/]/.exec(error.message)?.[1];
}

/** @param {unknown} error @param {string | undefined} lacking the package that caused it */
function replyWithError(error, lacking = missingPackage(error)) {
  if (lacking) {
    reply(Kind.missingPackage, `${lacking}\n${traceback(error)}`);
  } else {
    reply(Kind.raised, traceback(error));
  }
}

/** @param {unknown} value @returns {value is unknown[]} */
function isArray(value) {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

/** @param {unknown} value */
function kindOf(value) {
  if (value === undefined || value === null) {
    return String(value);
  }
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

/**
 * Appends the entries of a nested array in row order, up to one more than `most`.
 * @param {unknown} value @param {number[]} extents @param {number} axis
 * @param {number[]} entries @param {number} most
 * @returns {string} what it is instead of an array of numbers with these extents, if anything
 */
function flatten(value, extents, axis, entries, most) {
  if (!isArray(value)) {
    if (typeof value !== "number" && typeof value !== "bigint" && typeof value !== "boolean") {
      return axis === 0 ? kindOf(value) : `an array in which item ${entries.length + 1} is ${kindOf(value)}`;
    }
    entries.push(Number(value));
    return axis === extents.length ? "" : "rows of different lengths";
  }
  let problem = value.length === extents[axis] ? "" : "rows of different lengths";
  for (let index = 0; index < value.length && !problem && entries.length <= most; index++) {
    problem = flatten(value[index], extents, axis + 1, entries, most);
  }
  return problem;
}

/** @param {any} result @param {number} most the most entries that are worth sending */
function replyWithResult(result, most) {
  if (result === undefined || result === null) {
    return reply(Kind.nothing, String(result));
  }
  if (typeof result.next === "function") {
    result = Array.from(result);
  }
  const extents = [];
  for (let row = result; isArray(row) && extents.length < MOST_AXES; row = row[0]) {
    extents.push(row.length);
  }
  /** @type {number[]} */
  const entries = [];
  const problem = flatten(result, extents, 0, entries, most);
  if (problem) {
    return reply(Kind.notNumbers, problem);
  }
  const numbers = new Float64Array(entries.length > most ? [] : entries);
  const size = 4 + 4 * extents.length + numbers.byteLength;
  const header = Int32Array.of(Kind.result, size, extents.length, ...extents);
  writeSync(REPLIES, Buffer.concat([Buffer.from(header.buffer), Buffer.from(numbers.buffer)]));
}

/**
 * @typedef {object} Parameter
 * @property {string} name
 * @property {number} axes
 * @property {string} type as in ../entry_type.hpp
 * @property {string[]} choices
 */

/** The cases of one request, read in order. */
class Batch {
  /** @param {number} count @param {Float64Array} numbers */
  constructor(count, numbers) {
    this.count = count;
    this.numbers = numbers;
    this.integers = new Int32Array(numbers.buffer);
    this.position = 0;
  }

  /**
   * @param {Parameter[]} parameters
   * @param {boolean} typed whether the innermost rows are Float64Arrays
   */
  nextCase(parameters, typed) {
    let next = 2 * this.position;
    const most = this.integers[next++];
    const shapes = parameters.map(({ axes }) => Array.from({ length: axes }, () => this.integers[next++]));
    this.position = Math.ceil(next / 2);
    return { most, values: shapes.map((extents, place) => this.nextValue(parameters[place], extents, 0, typed)) };
  }

  /**
   * @param {Parameter} parameter @param {number[]} extents @param {number} axis @param {boolean} typed
   * @returns {unknown}
   */
  nextValue(parameter, extents, axis, typed) {
    const isBoolean = parameter.type === "boolean";
    if (axis === extents.length) {
      const entry = this.numbers[this.position++];
      return isBoolean ? entry !== 0 : parameter.choices[entry] ?? entry;
    }
    if (axis + 1 < extents.length || isBoolean) {
      return Array.from({ length: extents[axis] }, () => this.nextValue(parameter, extents, axis + 1, typed));
    }
    const start = this.position;
    this.position += extents[axis];
    return typed ? this.numbers.slice(start, this.position) : plainRow(this.numbers, start, this.position);
  }
}

/** Several times faster than Array.from. @param {Float64Array} numbers @param {number} start @param {number} end */
function plainRow(numbers, start, end) {
  const row = new Array(end - start);
  for (let index = start; index < end; index++) {
    row[index - start] = numbers[index];
  }
  return row;
}

/** Each batch that the judge sends. Asking for the next says that the last is done. */
function* batches() {
  const announcement = new Uint32Array(2);
  let numbers = new Float64Array(0);
  while (writeSync(ANSWERS, ".") && readSync(BATCHES, announcement, 0, 8, null) === 8) {
    const [count, size] = announcement;
    if (numbers.byteLength < size) {
      numbers = new Float64Array(size / 8);
    }
    readSync(REQUESTS, numbers, 0, size, 0);
    yield new Batch(count, numbers);
  }
}

module.exports = { Kind, batches, missingPackage, reply, replyWithError, replyWithResult, traceback };
