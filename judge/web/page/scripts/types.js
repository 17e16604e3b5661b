// The shapes of the API's JSON. docs/api.md describes them.

/** @typedef {"AC"|"WA"|"TLE"|"MLE"|"OLE"|"RE"|"CE"|"NS"|"JE"} Verdict */
/** @typedef {"run"|"submit"} Mode */
/** @typedef {{language: string, source: string}} Code */

/**
 * A number, or lists of them to any depth. "nan", "inf" and "-inf" stand for those values.
 * @typedef {number|string|any[]} Nested
 */

/** @typedef {Record<string, Nested>} Case */

/**
 * @typedef {Case & {expected: Nested, got: Nested, verdict: Verdict, message: string,
 *     printed: string}} Trial
 */

/**
 * @typedef {object} Result
 * @property {Verdict} verdict
 * @property {?number} score
 * @property {string} file
 * @property {string} message
 * @property {?string} explanation
 * @property {?string} hint
 * @property {string[]} notes
 * @property {string} printed while the file loaded
 * @property {{name: string, verdict: Verdict, points: number}[]} groups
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
 * @property {string} language
 * @property {number} submitted_at
 * @property {boolean} late
 * @property {?Verdict} verdict
 * @property {?number} score
 * @property {?string} diagnosis
 */

/** @typedef {Summary & {result: ?Result}} Submission */
/** @typedef {Code & {inputs?: Case[]}} Work */
/** @typedef {{source: string, version: number, saved_at: number}} ServerDraft */

/**
 * @typedef {object} Person
 * @property {number} id
 * @property {string} name
 * @property {?string} student_id
 * @property {?string} email
 */

/**
 * @typedef {object} Session
 * @property {Person & {role: "student"|"teacher"}} person
 * @property {boolean} has_class
 * @property {string} class_id
 * @property {string[]} hints
 */

/** @typedef {string|number} Axis a size's name, or a constant */

/**
 * @typedef {object} Argument
 * @property {string} name
 * @property {Axis[]} shape
 * @property {"float"|"int"|"index"} type
 * @property {[number, number]} [range]
 * @property {Axis} [of]
 */

/**
 * @typedef {object} Signature
 * @property {{name: string, range: [number, number]}[]} sizes
 * @property {Argument[]} arguments
 * @property {Axis[]} result
 * @property {string} entry_owner what each number of the result belongs to, or empty
 */

/**
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} title
 * @property {string} statement
 * @property {Signature} signature
 * @property {number} hint_count
 * @property {boolean} has_walkthrough
 * @property {number} tolerance
 * @property {number} relative_tolerance
 * @property {Case[]} examples
 * @property {string[]} languages
 * @property {Record<string, string>} starter_code
 */

/**
 * @typedef {object} Rules
 * @property {?number} opens_at
 * @property {?number} due_at
 * @property {number} late_penalty
 * @property {"on_request"|"after_pass"|"after_due"} walkthrough_opens
 */

/** @typedef {"not_started"|"trying"|"stuck"|"waiting"|"judge_error"|"passed"} Status */

/**
 * @typedef {object} Standing
 * @property {Status} status
 * @property {?number} score
 * @property {boolean} late
 * @property {boolean} after_walkthrough
 * @property {?{score: number, note: string}} adjustment
 * @property {?number} extension
 * @property {number} attempts
 * @property {number} runs
 * @property {number} failures_in_a_row
 * @property {?number} last_active_at
 * @property {?Summary} best
 * @property {?Summary} latest
 * @property {number} hints_shown
 * @property {"locked"|"passed"|"asked"} walkthrough
 * @property {boolean} may_ask_for_walkthrough
 */

/** @typedef {{name: string, title: string, open: boolean} & Rules & Standing} Assignment */
/** @typedef {{now: number, exercises: Assignment[]}} Assignments */

/**
 * @typedef {object} Figures
 * @property {number} students
 * @property {number} submitted
 * @property {number} accepted
 * @property {number} scored
 * @property {?number} mean
 * @property {?number} median
 */

/** @typedef {Person & Standing} Student */
/** @typedef {{id: string, explanation: string, stuck: number[], students: number}} Mistake */
/** @typedef {{verdict: Verdict, cause: string, students: number[]}} ReviewGroup */

/**
 * @typedef {object} ClassProgress on one exercise
 * @property {Rules} rules
 * @property {Student[]} students
 * @property {Figures} figures
 * @property {Mistake[]} mistakes
 * @property {ReviewGroup[]} review
 * @property {number} waiting
 * @property {number} outdated
 */

/**
 * @typedef {Pick<Standing, "status"|"score"|"late"|"after_walkthrough"> & {adjusted: boolean}} Grade
 * @typedef {Person & {standings: Grade[]}} GridRow
 * @typedef {Rules & {name: string, title: string, figures: Figures, waiting: number,
 *     outdated: number, to_review: number}} ExerciseProgress
 */

/**
 * @typedef {object} Overview
 * @property {ExerciseProgress[]} exercises
 * @property {GridRow[]} students
 * @property {(Person & {submissions: number})[]} former_students
 */

export {};
