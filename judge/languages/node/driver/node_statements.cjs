// Rewrites a file so that it loads past demo code: a top-level statement that fails, waits for
// input or takes too long is abandoned, and the next one runs. Every line keeps its number.
"use strict";

/** @type {(name: string) => any} From where Node looks for installed packages, and never the student's folder. */
const requireInstalled = require("module").createRequire("/");
const acorn = requireInstalled("acorn");
const walk = requireInstalled("acorn-walk");

const TICKS_BETWEEN_CLOCK_READS = 64;
// Each statement may use this part of the time that is left, so that any number of them fit.
const SHARE_OF_TIME_LEFT = 1 / 3;

/** @param {string} source @param {boolean} isModule @returns {any} its syntax tree */
function parse(source, isModule) {
  const sourceType = isModule ? "module" : "script";
  return acorn.parse(source, { ecmaVersion: "latest", sourceType, allowReturnOutsideFunction: !isModule });
}

/**
 * @param {string} source @param {boolean} isModule
 * @returns {{message: string, pos: number, loc: {line: number}} | undefined}
 */
function syntaxErrorIn(source, isModule) {
  try {
    parse(source, isModule);
    return undefined;
  } catch (error) {
    return /** @type {any} */ (error);
  }
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** What the rewritten file calls, as the global `lookbackGuard`. */
class Guard {
  /** @param {number} seconds for all statements together @param {(error: unknown) => void} onFailure */
  constructor(seconds, onFailure) {
    this.end = cpuSeconds() + seconds;
    this.fail = onFailure;
    this.allowed = 0;
    this.deadline = Infinity;
    this.ticks = 0;
  }

  startStatement() {
    const now = cpuSeconds();
    this.allowed = (this.end - now) * SHARE_OF_TIME_LEFT;
    this.deadline = now + this.allowed;
  }

  finish() {
    this.deadline = Infinity;
  }

  /** Called in every loop and function. It counts CPU time, so a busy machine changes nothing. */
  tick() {
    if (this.deadline !== Infinity && ++this.ticks >= TICKS_BETWEEN_CLOCK_READS) {
      if (cpuSeconds() > this.deadline) {
        throw new Error("it ran for too long");
      }
      this.ticks = 0;
    }
  }

  /** @param {() => unknown} compute a constant's value */
  value(compute) {
    this.startStatement();
    try {
      return compute();
    } catch (error) {
      return void this.fail(error);
    }
  }

  /** Gives up on a long sleep, and at once on a promise that nothing is left to settle. @param {unknown} promise */
  wait(promise) {
    const error = new Error("it waited for input, or for too long");
    const abandoned = new Promise((_, reject) => {
      const timer = setTimeout(() => {
        this.end -= this.allowed;
        reject(error);
      }, 1000 * this.allowed).unref();
      process.once("beforeExit", () => setImmediate(reject, error));
      Promise.resolve(promise).finally(() => clearTimeout(timer)).catch(() => {});
    });
    return Promise.race([promise, abandoned]);
  }
}

/** Collects changes to a text by their positions in it. */
class Edits {
  /** @type {{start: number, end: number, text: string}[]} */
  list = [];

  /** @param {number} start @param {number} end @param {string} text */
  replace(start, end, text) {
    this.list.push({ start, end, text });
  }

  /** Inner nodes must be wrapped first. @param {any} node @param {string} before @param {string} after */
  wrap({ start, end }, before, after) {
    this.list.unshift({ start, end: start, text: before });
    this.replace(end, end, after);
  }

  /** @param {string} source */
  applyTo(source) {
    let [text, done] = ["", 0];
    for (const edit of this.list.sort((one, other) => one.start - other.start)) {
      text += source.slice(done, edit.start) + edit.text;
      done = edit.end;
    }
    return text + source.slice(done);
  }
}

/** @param {any} node */
const isFunction = (node) => /^(Arrow)?Function/.test(node.type);

/** @param {any} statement @param {Edits} edits @returns {boolean} whether it awaits at the top level */
function addTicks(statement, edits) {
  let awaits = false;
  walk.fullAncestor(statement, (/** @type {any} */ node, /** @type {any} */ _, /** @type {any[]} */ ancestors) => {
    const { body } = node;
    if (isFunction(node) && node.expression) {
      edits.wrap(body, "(lookbackGuard.tick(),", ")");
    } else if (isFunction(node)) {
      const first = body.body.find((/** @type {any} */ inner) => !inner.directive);
      edits.wrap({ start: first?.start ?? body.end - 1, end: body.end - 1 }, ";lookbackGuard.tick();", "");
    } else if (/^(For|While|DoWhile)/.test(node.type)) {
      edits.wrap(body, "{lookbackGuard.tick();", "}");
    } else if (node.type === "AwaitExpression" && !ancestors.some(isFunction)) {
      edits.wrap(node.argument, " lookbackGuard.wait((", "))");
      awaits = true;
    }
  });
  return awaits;
}

/** @param {any} statement @param {Edits} edits */
function guardStatement(statement, edits) {
  const awaits = addTicks(statement, edits);
  const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
  if (node?.type === "VariableDeclaration") {
    const { declarations, kind } = node;
    if (kind === "const" && !awaits && declarations.every((/** @type {any} */ { id }) => id.name)) {
      for (const { init } of declarations.filter((/** @type {any} */ { init }) => !isFunction(init))) {
        edits.wrap(init, "lookbackGuard.value(()=>(", "))");
      }
      return;
    }
    // Only a `var` outlives the try block.
    edits.replace(statement.start, node.start + kind.length, "var");
  } else if (statement.type.endsWith("Declaration")) {
    return;
  }
  const before = ";try{lookbackGuard.startStatement();";
  edits.wrap(statement, before, "}catch(error){lookbackGuard.fail(error)}");
}

/**
 * @param {string} source
 * @param {boolean} isModule
 * @param {string} opening code to run before the first statement
 * @param {Guard} guard
 */
async function guarded(source, isModule, opening, guard) {
  const statements = parse(source, isModule).body.filter((/** @type {any} */ { directive }) => !directive);
  let text = "";
  let done = 0;
  for (const statement of statements) {
    const edits = new Edits();
    edits.replace(0, done, "");
    const whole = source.slice(statement.start, statement.end);
    if (statement.type === "ImportDeclaration" && !(await canImport(statement.source.value, guard))) {
      edits.replace(statement.start, statement.end, whole.replace(/.+/g, ""));
    } else {
      guardStatement(statement, edits);
    }
    if (done === 0) {
      edits.wrap({ start: statement.start, end: statement.end }, opening, "");
    }
    text += edits.applyTo(source.slice(0, statement.end));
    done = statement.end;
  }
  return text + source.slice(done);
}

/** A package that only the demo needs must not stop the module. @param {string} name @param {Guard} guard */
async function canImport(name, guard) {
  try {
    return name.startsWith(".") || Boolean(await import(name));
  } catch (error) {
    guard.fail(error);
    return false;
  }
}

module.exports = { Guard, guarded, syntaxErrorIn };
