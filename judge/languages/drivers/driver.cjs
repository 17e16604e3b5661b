// Loads a JavaScript submission and answers batches of cases; see ../replies.hpp for the protocol.
// Arguments: the file, and "load", or "check" to stop after compiling it.
"use strict";

const { readFileSync, readSync, writeFileSync, writeSync } = require("fs");
const { createRequire } = require("module");
const { compileFunction } = require("vm");

const [REQUESTS, REPLIES, BATCHES, ANSWERS] = [3, 4, 5, 6];
const [WEIGHTS, WRONG_SHAPE, RAISED, STARTED, FUNCTION, PROGRAM, SYNTAX_ERROR, MODULE, READS_INPUT] =
  [0, 1, 2, 3, 4, 5, 6, 7, 8];
const NAMES = ["attentionWeights", "attention_weights"];
const MODULE_SYNTAX =
  /import statement|token 'export'|import\.meta|await is only valid/;

const [, , name, task] = process.argv;
const path = `${process.cwd()}/${name}`;
const moduleCopy = `${path}.lookback.mjs`;
const exit = process.exit.bind(process);

/** @typedef {(query: number[], keys: number[][]) => any} Solver */

/**
 * The file's first statement hands over these getters, so its names can be reached even if it
 * exports nothing or a demo call throws.
 * @type {(() => any)[]}
 */
let getters = [];
const EXPOSE = `globalThis.lookbackGetters(${[...NAMES, "Solution"].map((id) => `()=>${id}`)});`;

/** @param {number} kind @param {string} text */
function reply(kind, text = "") {
  const payload = Buffer.from(text.slice(0, 8000));
  writeSync(REPLIES, Buffer.concat([Buffer.from(Int32Array.of(kind, payload.length).buffer), payload]));
}

/** @param {any} error */
function describe(error) {
  return error instanceof Error ? String(error.stack) : `uncaught ${require("util").inspect(error)}`;
}

/** @param {string} source @returns {Function} */
function compileScript(source) {
  const strict = /^["']use strict["']/m.test(source);
  const parameters = ["exports", "require", "module", "__filename", "__dirname"];
  const body = `${strict ? '"use strict";' : ""}${EXPOSE}\n${source}`;
  return compileFunction(body, parameters, { filename: path, lineOffset: -1 });
}

/** @param {Function} script @param {{exports: any}} module */
function runScript(script, module) {
  const { exports } = module;
  script.call(exports, exports, createRequire(path), module, path, process.cwd());
}

/** @param {string} source @param {{exports: any}} module */
async function runModule(source, module) {
  // A module is parsed whole before it runs, so a throw at its start only checks the syntax.
  writeFileSync(moduleCopy, `${EXPOSE}${task === "load" ? "" : "throw 0;"}${source}`);
  module.exports = await import(require("url").pathToFileURL(moduleCopy).href);
}

/** @param {any} exported @returns {Solver | undefined} */
function findFunction(exported) {
  const declared = getters.map((get) => {
    try {
      return get();
    } catch {
      return undefined;
    }
  });
  const holders = [exported, exported?.default, globalThis];
  const free = [...declared.slice(0, 2), ...holders.flatMap((holder) => NAMES.map((id) => holder?.[id]?.bind?.(holder)))];
  const found = free.find((candidate) => typeof candidate === "function");
  if (found) {return found;}
  for (const Solution of [declared[2], ...holders.map((holder) => holder?.Solution), ...holders]) {
    for (const id of NAMES) {
      if (typeof Solution?.[id] === "function") {return (query, keys) => Solution[id](query, keys);}
      if (hasMethod(Solution, id)) {return (query, keys) => new Solution()[id](query, keys);}
    }
  }
  return holders.find((holder) => typeof holder === "function" && (NAMES.includes(holder.name) || holder.length === 2));
}

/** @param {any} Solution @param {string} id */
function hasMethod(Solution, id) {
  if (typeof Solution !== "function") {return false;}
  try {
    return Boolean(Solution.prototype?.[id] ?? (Solution.name === "Solution" && new Solution()[id]));
  } catch {
    return false;
  }
}

/** @param {any} value */
function kindOf(value) {
  if (value === undefined || value === null) {return String(value);}
  return Array.isArray(value) ? "an array" : typeof value === "object" ? "an object" : `a ${typeof value}`;
}

const reply64 = new Float64Array(4096);
const replyHeader = new Int32Array(reply64.buffer);

/** @param {any} result @param {number} keyCount */
function replyWith(result, keyCount) {
  const wanted = "a flat array with one number per key";
  if (!Array.isArray(result) && !(ArrayBuffer.isView(result) && "length" in result)) {
    const hint = result === undefined ? "; is a return missing?" : "";
    return reply(WRONG_SHAPE, `the function returned ${kindOf(result)} instead of ${wanted}${hint}`);
  }
  const items = /** @type {any[]} */ (result);
  if (items.length > 2 * keyCount + 8) {
    return reply(WRONG_SHAPE, `too many numbers: the function returned ${items.length} for ${keyCount} keys`);
  }
  for (let index = 0; index < items.length; index++) {
    if (typeof items[index] !== "number") {
      return reply(WRONG_SHAPE, `item ${index + 1} of the result is ${kindOf(items[index])}; expected ${wanted}`);
    }
    reply64[index + 1] = items[index];
  }
  replyHeader[0] = WEIGHTS;
  replyHeader[1] = 8 * items.length;
  writeSync(REPLIES, reply64, 0, 8 + 8 * items.length);
}

/** @param {Float64Array} numbers @param {number} start @param {number} length */
function row(numbers, start, length) {
  const entries = [];
  for (let index = 0; index < length; index++) {entries.push(numbers[start + index]);}
  return entries;
}

/** @param {Solver} solver @param {string} loadFailure */
async function serve(solver, loadFailure) {
  const announcement = new Uint32Array(2);
  let numbers = new Float64Array(0);
  while (writeSync(ANSWERS, ".") && readSync(BATCHES, announcement, 0, 8, null) === 8) {
    const [cases, size] = announcement;
    if (numbers.byteLength < size) {numbers = new Float64Array(size / 8);}
    readSync(REQUESTS, numbers, 0, size, 0);
    const sizes = new Int32Array(numbers.buffer);
    for (let done = 0, at = 0; done < cases; done++) {
      const n = sizes[2 * at];
      const d = sizes[2 * at + 1];
      const query = row(numbers, at + 1, d);
      const keys = [];
      for (at += 1 + d; keys.length < n; at += d) {keys.push(row(numbers, at, d));}
      try {
        const result = solver(query, keys);
        replyWith(result instanceof Promise ? await result : result, n);
      } catch (error) {
        reply(RAISED, describe(error) + loadFailure);
        break;
      }
    }
  }
}

// What a leftover demo does must not end the process, and reading input marks a program.
function watchProcess() {
  const stdin = Object.getOwnPropertyDescriptor(process, "stdin");
  Object.defineProperty(process, "stdin", {
    get() {
      reply(READS_INPUT);
      Object.defineProperty(process, "stdin", stdin ?? {});
      return process.stdin;
    },
  });
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ""}) was called`);
  };
  process.on("uncaughtException", () => {});
  process.argv = [process.argv[0], path];
  Object.assign(globalThis, { lookbackGetters: (/** @type {(() => any)[]} */ ...given) => (getters = given) });
}

async function main() {
  const source = readFileSync(path, "utf8").replace(/^\uFEFF/, "").replace(/^#!/, "//");
  reply(STARTED);
  watchProcess();
  let script;
  try {
    if (!name.endsWith(".mjs")) {script = compileScript(source);}
  } catch (error) {
    if (!MODULE_SYNTAX.test(String(error))) {return reply(SYNTAX_ERROR, describe(error));}
  }
  const module = { exports: {} };
  let loadFailure = "";
  try {
    if (!script) {
      reply(MODULE);
      await runModule(source, module);
    } else if (task === "load") {
      runScript(script, module);
    }
  } catch (error) {
    if (!script && getters.length === 0 && error instanceof SyntaxError) {
      // Only Node's report of an uncaught error says where a module's syntax is wrong.
      reply(SYNTAX_ERROR);
      process.removeAllListeners("uncaughtException");
      throw error;
    }
    loadFailure = `\n\nEarlier, while the file was loading:\n${describe(error)}`;
  }
  const solver = task === "load" && findFunction(module.exports);
  reply(solver ? FUNCTION : PROGRAM);
  if (solver) {await serve(solver, loadFailure);}
}

main().then(() => exit(0));
