// The shapes of the API's JSON. docs/api.md describes them.

/** @typedef {"AC"|"WA"|"TLE"|"MLE"|"OLE"|"RE"|"CE"|"NS"|"JE"} Verdict */
/** @typedef {"run"|"submit"} Mode */
/** @typedef {{name: string, source: ?string}} SourceFile */

/**
 * One file, or else a zip in base64, with its `files` and its main file's `source`.
 * @typedef {{language: string, source: string, archive?: ?string, files?: SourceFile[]}} Code
 */

/** @typedef {number|boolean|string} Scalar a string is a choice, or "nan", "inf" or "-inf" */
/** @typedef {Scalar|any[]} Nested lists to any depth */
/** @typedef {Record<string, Nested>} Case */
/** @typedef {Nested|null|Record<string, ?Nested>} Output one array, or several by name */

/**
 * @typedef {Record<string, any> & {expected: Output, got: Output, verdict: Verdict, message: string,
 *     printed: string, _wrong?: Record<string, ?number[]>}} Trial with a member for each argument
 */

/** @typedef {{kind: string, text: string}} Clue */
/** @typedef {Result & {name: string, weight: number}} PartResult */

/**
 * @typedef {object} Result
 * @property {Verdict} verdict
 * @property {?number} score
 * @property {string} file
 * @property {string} message
 * @property {?string} explanation
 * @property {?string} hint
 * @property {Clue[]} [clues]
 * @property {?string} [forbidden]
 * @property {PartResult[]} [parts]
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
 * @property {?string} request_id
 * @property {number} submitted_at
 * @property {boolean} late
 * @property {?Verdict} verdict
 * @property {?number} score
 * @property {number} late_penalty
 * @property {?number} earned the score after the penalty
 * @property {boolean} counts
 * @property {?string} diagnosis
 */

/** @typedef {Summary & {result: ?Result}} Submission */
/** @typedef {Code & {inputs?: Case[], part?: ?string}} Work */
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
 * @property {number} now
 * @property {string[]} hints
 */

/** @typedef {string|number} Axis a size's name or an expression, or a constant */

/**
 * @typedef {object} Argument
 * @property {string} name
 * @property {Axis[]} shape
 * @property {"float"|"int"|"index"|"bool"|"choice"} type
 * @property {[number, number]} [range]
 * @property {Axis|string[]} [of] what an index counts, or the choices
 * @property {Scalar[]} [also]
 * @property {string} [size] the size that it passes
 */

/**
 * @typedef {object} Signature
 * @property {{name: string, range?: [number, number]}[]} sizes
 * @property {Argument[]} arguments
 * @property {string} entry_owner what each number of the result belongs to, or empty
 */

/**
 * One function. An exercise without parts is its own.
 * @typedef {Pick<Exercise, "name"|"signature"|"examples"|"tolerance">} Part
 */

/**
 * @typedef {object} Exercise
 * @property {string} name
 * @property {string} title
 * @property {string} statement
 * @property {?Signature} signature null if it has parts
 * @property {{name: string, signature: Signature, examples: Case[], tolerance: number,
 *     title: string, weight: number, forbid: string[]}[]} parts
 * @property {string[]} modules
 * @property {number} hint_count
 * @property {boolean} has_walkthrough
 * @property {number} tolerance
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
 * @property {boolean} adjusted
 * @property {?{score: number, note: string}} adjustment
 * @property {?number} extension
 * @property {number} attempts
 * @property {number} runs
 * @property {number} failures_in_a_row
 * @property {?number} last_active_at
 * @property {?Summary} best
 * @property {?Summary} latest
 * @property {?Summary} latest_failure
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

/** @typedef {Person & Standing & {parts: {verdict: ?Verdict, score: ?number}[]}} Student */

/**
 * @typedef {{id: string, part: ?string, explanation: string, stuck: number[], counted: number,
 *     students: number}} Mistake
 * @typedef {{part: ?string, students: number[], diagnosis: ?string, clues: Clue[],
 *     submission: number, file: string, save_as: string}} SameAnswers
 */

/** @typedef {{verdict: Verdict, cause: string, students: number[]}} ReviewGroup */

/**
 * @typedef {object} ClassProgress on one exercise
 * @property {Rules} rules
 * @property {Student[]} students
 * @property {Figures} figures
 * @property {Mistake[]} mistakes
 * @property {ReviewGroup[]} review
 * @property {{name: string, mean: ?number, accepted: number}[]} parts
 * @property {{part: ?string, call: string, students: number[]}[]} forbidden
 * @property {SameAnswers[]} same_answers
 * @property {number} waiting
 * @property {number} outdated
 */

/**
 * @typedef {Pick<Standing, "status"|"score"|"late"|"after_walkthrough"|"adjusted">} Grade
 * @typedef {Person & {standings: Grade[], submissions: number, joined: Person[]}} GridRow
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
