// The shapes of the API's JSON. docs/api.md describes them.

/** @typedef {"AC"|"WA"|"TLE"|"MLE"|"OLE"|"RE"|"CE"|"NS"|"JE"} Verdict */
/** @typedef {"python"|"javascript"|"cpp"|"java"|"c"} Language */
/** @typedef {"run"|"submit"} Mode */
/** @typedef {{query: number[], keys: number[][]}} Case */

/**
 * @typedef {Case & {expected: number[], got: (number|string)[], verdict: Verdict,
 *     message: string, printed: string}} Trial
 */

/**
 * @typedef {object} Result
 * @property {Verdict} verdict
 * @property {?number} score
 * @property {string} message
 * @property {?string} explanation
 * @property {?string} hint
 * @property {{name: string, verdict: Verdict}[]} groups
 * @property {?Trial} counterexample
 * @property {Trial[]} [trials]
 * @property {number} cpu_seconds
 * @property {number} memory_bytes
 */

/**
 * @typedef {object} Summary
 * @property {number} id
 * @property {"queued"|"running"|"done"} state
 * @property {Mode} mode
 * @property {Language} language
 * @property {number} submitted_at
 * @property {?Verdict} verdict
 * @property {?number} score
 */

/** @typedef {Summary & {result: ?Result}} Submission */
/** @typedef {{language: Language, source: string}} Code */

/**
 * @typedef {object} Person
 * @property {number} id
 * @property {string} name
 * @property {?string} student_id
 * @property {"student"|"teacher"} role
 * @property {number} hints_shown
 * @property {"locked"|"passed"|"asked"} walkthrough
 */

/** @typedef {{person: Person, has_class: boolean, hints: string[]}} Session */

/**
 * @typedef {object} Exercise
 * @property {string} title
 * @property {string} statement
 * @property {number} hint_count
 * @property {number} tolerance
 * @property {Case[]} examples
 * @property {Record<string, number>} points
 * @property {Record<Language, string>} starter_code
 */

/** @typedef {Person & {attempts: number, best: ?Summary, latest: ?Summary}} Standing */
/** @typedef {{id: string, explanation: string, students: number}} Mistake */
/** @typedef {{students: Standing[], mistakes: Mistake[]}} Overview */

export {};
