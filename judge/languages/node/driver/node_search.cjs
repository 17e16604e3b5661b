// Finds the functions that a loaded file defines: free, exported, or in any class or object.
"use strict";

const { readFileSync, readdirSync } = require("fs");

const RESERVED = new Set(`arguments await break case catch class const continue debugger default
  delete do else enum eval export extends false finally for function if implements import in
  instanceof interface let new null package private protected public return static super switch this
  throw true try typeof var void while with yield exports module require globalThis global`.split(/\s+/));

/**
 * @typedef {object} Found
 * @property {string} name
 * @property {string} owner the class or object that has it, or empty
 * @property {Function} code
 * @property {(...values: unknown[]) => any} call
 */

/** @param {string} one @param {string} other */
function sameName(one, other) {
  const plain = (/** @type {string} */ name) => name.replaceAll("_", "").toLowerCase();
  return plain(one) === plain(other);
}

/** Every word of the source that could be a variable. @param {string} source */
function wordsOf(source) {
  return [...new Set(source.match(/[A-Za-z_$][\w$]*/g))].filter((word) => !RESERVED.has(word));
}

/**
 * The file's top-level variables. JavaScript cannot list them, so each of its words is looked up.
 * @param {string[]} words
 * @param {(code: string) => any} evaluate runs code in the file's own scope
 * @returns {[string, any][]}
 */
function variablesOf(words, evaluate) {
  const getters = evaluate(`[${words.map((word) => `()=>typeof ${word}!=="undefined"&&${word}`)}]`);
  return words.map((word, index) => {
    try {
      return [word, getters[index]()];
    } catch {
      return [word, undefined]; // Its declaration was never reached.
    }
  });
}

/** Own and inherited, without running any getter. @param {any} holder @returns {[string, Function][]} */
function methodsOf(holder) {
  if (!holder || holder === Object.prototype || holder === Function.prototype) {
    return [];
  }
  const own = Object.entries(Object.getOwnPropertyDescriptors(holder))
    .filter(([name, { value }]) => name !== "constructor" && typeof value === "function")
    .map(([name, { value }]) => /** @type {[string, Function]} */ ([name, value]));
  return [...own, ...methodsOf(Object.getPrototypeOf(holder))];
}

/** @param {string} owner @param {any} holder @returns {Found[]} */
function inObject(owner, holder) {
  return methodsOf(holder).map(([name, code]) => ({ name, owner, code, call: code.bind(holder) }));
}

/** Each call gets a new instance. @param {string} owner @param {any} Class @param {string} wanted @returns {Found[]} */
function inInstances(owner, Class, wanted) {
  let methods = methodsOf(Class.prototype);
  const hasWanted = methods.some(([name]) => sameName(name, wanted));
  if (!hasWanted && isClass(Class) && wordsOf(String(Class)).some((word) => sameName(word, wanted))) {
    try {
      methods = methodsOf(new Class()); // It may be a field that holds an arrow function.
    } catch {
      // A class that cannot be made has only its prototype's methods.
    }
  }
  return methods.map(([name, code]) => ({ name, owner, code, call: (...values) => new Class()[name](...values) }));
}

/** @param {Function} code */
function isClass(code) {
  return Object.getOwnPropertyDescriptor(code, "prototype")?.writable === false;
}

/**
 * Each function once, those that need the least to be called first.
 * @param {[string, any][]} variables @param {string} wanted
 * @returns {Found[]}
 */
function functionsIn(variables, wanted) {
  const callable = variables.filter(([, value]) => typeof value === "function");
  const objects = variables.filter(([, value]) => value && typeof value === "object" && !(Symbol.iterator in value));
  const all = [
    ...callable.filter(([, code]) => !isClass(code)).map(([name, code]) => ({ name, owner: "", code, call: code })),
    ...callable.flatMap(([name, code]) => inObject(name, code)),
    ...callable.filter(([, code]) => code.length === 0).flatMap(([name, code]) => inInstances(name, code, wanted)),
    ...objects.flatMap(([name, holder]) => inObject(name, holder)),
    ...callable.flatMap(([name, code]) => inInstances(name, code, wanted)),
  ];
  // One function may go by two names, of which only one is the wanted one.
  const named = all.filter(({ name }) => sameName(name, wanted));
  const seen = new Set();
  return [...named, ...all].filter(({ code }) => !seen.has(code) && seen.add(code));
}

/** "Solution.softmax(x, axis)" @param {Found} found */
function signatureOf({ name, owner, code }) {
  const [, single, listed] = /^(?:async\s+)?([\w$]+)\s*=>|\(([^)]*)\)/.exec(String(code)) ?? [];
  const parameters = (single ?? listed ?? "").replace(/\s+/g, " ").trim();
  return `${owner && `${owner}.`}${name}(${parameters})`;
}

/** The text of the student's scripts. @param {string} folder @returns {string[]} */
function scriptsIn(folder) {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) {
      return entry.name === "node_modules" ? [] : scriptsIn(path);
    }
    return /\.[cm]?js$/.test(path) ? [readFileSync(path, "utf8")] : [];
  });
}

/**
 * Leaves out what was imported from a package. The text of a function that is bound or wrapped is
 * not the student's either, so one of those counts if no other does.
 * @param {Found[]} functions @param {string} source @param {string} folder
 */
function ownAmong(functions, source, folder) {
  const isIn = (/** @type {string} */ text, /** @type {Found} */ { code }) => text.includes(String(code));
  if (functions.every((found) => isIn(source, found))) {
    return functions;
  }
  const texts = [source, ...scriptsIn(folder)];
  const written = functions.filter((found) => texts.some((text) => isIn(text, found)));
  return written.length > 0 ? written : functions.filter(({ code }) => !isFromLibrary(code));
}

/** Whether Math has it, or a package exports it. @param {Function} code */
function isFromLibrary(code) {
  const packages = Object.entries(require.cache).filter(([path]) => /\/(node_modules|nodejs)\//.test(path));
  return [Math, ...packages.map(([, module]) => module?.exports)]
    .some((holder) => holder === code || methodsOf(holder).some(([, method]) => method === code));
}

/**
 * @param {object} file
 * @param {string} file.source
 * @param {(code: string) => any} file.evaluate
 * @param {any} file.exported
 * @param {string} file.folder
 * @param {Set<string>} builtIns the names that were global before it ran
 * @param {string} wanted the function's name
 * @returns {{named: Found[], others: Found[]}} the others are those written in the file itself
 */
function search({ source, evaluate, exported, folder }, builtIns, wanted) {
  const words = wordsOf(source).filter((word) => !builtIns.has(word));
  /** @type {[string, any][]} */
  const variables = [...variablesOf(words, evaluate), ...Object.entries(exported ?? {}), ["exports", exported]];
  const all = functionsIn(variables, wanted);
  const named = ownAmong(all.filter(({ name }) => sameName(name, wanted)), source, folder);
  if (named.length > 0) {
    return { named: named.sort((one, other) => Number(other.code.length > 0) - Number(one.code.length > 0)), others: [] };
  }
  // A function that is the whole export needs no name.
  return {
    named: ownAmong(all.filter(({ code }) => code.length > 0 && (code === exported || code === exported?.default)),
      source, folder),
    others: all.filter(({ code }) => source.includes(String(code))),
  };
}

module.exports = { search, signatureOf };
