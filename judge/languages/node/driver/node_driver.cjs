// Loads a JavaScript submission and answers batches of cases; see ../protocol.hpp.
// Its argument is the Options below, as JSON.
"use strict";

// Not by --require, which would make Node look for package.json before `run` has written it.
require("./node_start.cjs");

const { readFileSync, writeFileSync } = require("fs");
const Module = require("module");
const { compileFunction } = require("vm");

const { Kind, batches, missingPackage, reply, replyWithError, replyWithResult, traceback } =
  require("./node_channel.cjs");
const { search, signatureOf } = require("./node_search.cjs");

/**
 * @typedef {object} Options
 * @property {string} file
 * @property {string} name the function's
 * @property {import("./node_channel.cjs").Parameter[]} parameters
 * @property {"syntax" | "whole" | "statements"} load only check it, run it, or run it past its demo
 * @property {number} seconds the CPU time that loading may take
 * @property {number} named which of the functions with the wanted name to call
 * @property {number} [other] or else, which of the others
 * @property {boolean} typed whether rows are passed as Float64Arrays
 */

/** @type {Options} */
const options = JSON.parse(process.argv[2]);
const { name: wanted, parameters } = options;
const folder = process.cwd();
const path = `${folder}/${options.file}`;
const exit = process.exit.bind(process);

// Added to the file, so that its functions can be reached even if it exports nothing.
const EXPOSE_SCOPE = ";globalThis.lookbackEvaluate=(lookbackCode)=>eval(lookbackCode);";
const MOST_NOTES = 3;
// The rest of the time limit is for starting Node and rewriting the file.
const SHARE_FOR_STATEMENTS = 0.6;

/** @type {string | undefined} The first package that loading could not find. */
let lacking;
let notes = 0;
let loading = true;

/** Loads node_statements.cjs on first use, since it needs acorn and most files do without. */
function statements() {
  try {
    return require("./node_statements.cjs");
  } catch (error) {
    replyWithError(error, "node-acorn");
    return exit(1);
  }
}

/** @param {unknown} error */
function noteFailure(error) {
  lacking ??= missingPackage(error);
  if (loading && notes++ < MOST_NOTES) {
    reply(Kind.note, `Code outside the function did not finish, which costs nothing: ${traceback(error)}`);
  }
}

/**
 * A file is a script if it compiles as one, and otherwise a module, as Node itself decides.
 * @param {string} source
 * @returns {{isModule: boolean, syntaxError?: string}}
 */
function examine(source) {
  let scriptError;
  if (!path.endsWith(".mjs")) {
    try {
      compileFunction(source, ["exports", "require", "module"], { filename: path });
      return { isModule: false };
    } catch (error) {
      scriptError = error;
    }
  }
  const asModule = statements().syntaxErrorIn(source, true);
  if (!asModule) {
    return { isModule: true };
  }
  // Of the two, the one that got further is what the author meant.
  if (scriptError && (statements().syntaxErrorIn(source, false)?.pos ?? Infinity) >= asModule.pos) {
    return { isModule: false, syntaxError: traceback(scriptError) };
  }
  const { line } = asModule.loc;
  const text = source.split("\n")[line - 1];
  return { isModule: true, syntaxError: `${path}:${line}\n${text}\n\nSyntaxError: ${asModule.message}` };
}

/**
 * Runs the file as an import would, so that `require.main === module` is false. Gives its exports.
 * @param {string} code @param {boolean} isModule
 */
async function run(code, isModule) {
  // Node takes the kind of each .js file beside it from the nearest package.json.
  writeFileSync("package.json", isModule && !path.endsWith(".mjs") ? '{"type": "module"}' : "{}");
  if (isModule) {
    const copy = `${path}.lookback.mjs`;
    writeFileSync(copy, code);
    const stuck = new Promise((_, reject) => {
      if (options.load === "whole") {
        process.once("beforeExit", () => reject(new Error("it waits for input")));
      }
    });
    return Promise.race([import(require("url").pathToFileURL(copy).href), stuck]);
  }
  const module = /** @type {any} */ (new Module(path));
  module.filename = path;
  module._compile(code, path, "commonjs");
  return module.exports;
}

/** @param {string} source @param {boolean} isModule */
async function load(source, isModule) {
  if (options.load === "whole") {
    return { source, exported: await run(`${source}\n${EXPOSE_SCOPE}`, isModule) };
  }
  const { Guard, guarded } = statements();
  const guard = new Guard(options.seconds * SHARE_FOR_STATEMENTS, noteFailure);
  Object.assign(globalThis, { lookbackGuard: guard });
  const code = await guarded(source, isModule, EXPOSE_SCOPE, guard);
  const exported = await run(code, isModule);
  guard.finish();
  return { source: code, exported };
}

/** @param {ReturnType<typeof search>} functions */
function choose({ named, others }) {
  // The last one written is the likeliest to be the finished work.
  const fitting = others.filter(({ code }) => code.length === parameters.length).reverse();
  [...new Set([...named, ...others])].forEach((found) => reply(Kind.found, signatureOf(found)));
  named.forEach(() => reply(Kind.fact, "named"));
  fitting.forEach(() => reply(Kind.fact, "other"));
  const chosen = options.other === undefined ? named[options.named] : fitting[options.other];
  if (!chosen) {
    return undefined;
  }
  const snakeCase = wanted.replace(/(?<=[a-z\d])[A-Z]/g, "_$&").toLowerCase();
  const camelCase = wanted.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const isPlain = [snakeCase, camelCase, "default", "exports"].includes(chosen.name) &&
    ["", "Solution", "default", "exports"].includes(chosen.owner) && options.named === 0;
  const names = parameters.map(({ name }) => name).join(", ");
  if (chosen.code.length > parameters.length) {
    reply(Kind.note, `${signatureOf(chosen)} has more parameters than it is given, which are (${names}).`);
  } else if (!isPlain) {
    reply(Kind.note, `${signatureOf(chosen)} was called as ${wanted}(${names}).`);
  }
  return chosen;
}

/** @param {(...values: unknown[]) => any} call */
async function serve(call) {
  for (const batch of batches()) {
    try {
      for (let done = 0; done < batch.count; done++) {
        const { most, values } = batch.nextCase(parameters, options.typed);
        const result = call(...values);
        replyWithResult(result instanceof Promise ? await result : result, most);
      }
    } catch (error) {
      // Using a package that never loaded throws one of these two, and then its absence is to blame.
      const blamed = error instanceof TypeError || error instanceof ReferenceError ? lacking : undefined;
      replyWithError(error, blamed);
    }
  }
}

async function main() {
  const source = readFileSync(path, "utf8").replace(/^#!/, "//");
  reply(Kind.started);
  const { isModule, syntaxError } = examine(source);
  if (syntaxError) {
    return reply(Kind.syntaxError, syntaxError);
  }
  if (isModule) {
    reply(Kind.fact, "module");
  }
  if (options.load === "syntax") {
    return reply(Kind.noFunction);
  }
  // What a leftover demo does must not end the process.
  process.exit = (code) => {
    throw new Error(`process.exit(${code ?? ""}) was called`);
  };
  process.on("uncaughtException", noteFailure);
  process.setMaxListeners(0);
  process.argv = [process.argv[0], path];
  const builtIns = new Set(Object.getOwnPropertyNames(globalThis));
  let file;
  try {
    file = await load(source, isModule);
  } catch (error) {
    // Whether a missing package decides the grade is for a later reading to show.
    if (missingPackage(error)) {
      reply(Kind.fact, "lacking");
    }
    return reply(Kind.raised, traceback(error));
  }
  const evaluate = /** @type {any} */ (globalThis).lookbackEvaluate;
  if (!evaluate) {
    return reply(Kind.raised, "it returned before its last line");
  }
  const chosen = choose(search({ ...file, evaluate, folder }, builtIns, wanted));
  if (!chosen) {
    const isMentioned = source.includes(wanted);
    return reply(Kind.noFunction, isMentioned
      ? "A function inside another function, or in a block that only runs as a program, cannot be called."
      : "");
  }
  loading = false;
  reply(Kind.ready);
  await serve(chosen.call);
}

main().then(() => exit(0), (error) => {
  reply(Kind.raised, traceback(error));
  exit(1);
});
