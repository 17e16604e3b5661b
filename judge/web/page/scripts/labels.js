/** @import {Status, Summary, Verdict} from "./types.js" */
import { element } from "./dom.js";

/** @type {Record<string, {title: string, mode: string}>} */
const languages = {
    python: { title: "Python", mode: "text/x-python" },
    javascript: { title: "JavaScript", mode: "text/javascript" },
    typescript: { title: "TypeScript", mode: "text/typescript" },
    cpp: { title: "C++", mode: "text/x-c++src" },
    java: { title: "Java", mode: "text/x-java" },
    c: { title: "C", mode: "text/x-csrc" },
    rust: { title: "Rust", mode: "text/x-rustsrc" },
};

/**
 * A language's title, and its mode in CodeMirror. One that the page does not know is plain text.
 * @param {string} name
 */
export function languageOf(name) {
    return Object.hasOwn(languages, name) ? languages[name] : { title: name, mode: "text/plain" };
}

/** @type {Record<Verdict, string>} */
export const verdictTitles = {
    AC: "Accepted",
    WA: "Wrong answer",
    TLE: "Time limit exceeded",
    MLE: "Memory limit exceeded",
    OLE: "Output limit exceeded",
    RE: "Runtime error",
    CE: "Compile error",
    NS: "Nothing submitted",
    JE: "Judge error",
};

/**
 * The class that colours a verdict.
 * @param {?Verdict} verdict
 */
export function toneOf(verdict) {
    if (verdict === null || verdict === "JE") {
        return "unsure";
    }
    return verdict === "AC" ? "good" : "bad";
}

/** @param {Summary} summary */
export function verdictBadge({ verdict, state }) {
    const waiting = state === "queued" ? "Queued" : "Running";
    return element(
        "span",
        { class: `status ${toneOf(verdict)}` },
        verdict ? verdictTitles[verdict] : waiting,
    );
}

/** @type {Record<Status, {title: string, tone: string}>} from most to least in need of help */
export const statuses = {
    judge_error: { title: "Judge error", tone: "unsure" },
    stuck: { title: "Stuck", tone: "bad" },
    trying: { title: "Trying", tone: "active" },
    waiting: { title: "Being graded", tone: "unsure" },
    not_started: { title: "Not started", tone: "muted" },
    passed: { title: "Passed", tone: "good" },
};

/** @param {Status} status */
export function statusBadge(status) {
    return element("span", { class: `status ${statuses[status].tone}` }, statuses[status].title);
}

/**
 * A word or two that qualify a score, such as "Late".
 * @param {string} text
 */
export function tag(text, tone = "unsure") {
    return element("span", { class: `tag ${tone}` }, text);
}

/**
 * "1 student", "2 students".
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

const timeFormat = new Intl.DateTimeFormat([], {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
});

/** @param {number} time */
export function timeText(time) {
    return timeFormat.format(time);
}

const deadlineFormat = new Intl.DateTimeFormat([], {
    weekday: "short",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
});

/**
 * With its time zone, as a teacher and a student may be in different ones.
 * @param {number} time
 */
export function deadlineText(time) {
    return deadlineFormat.format(time);
}

/**
 * "large-magnitude" becomes "Large magnitude".
 * @param {string} id
 */
export function titleOf(id) {
    return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

/**
 * The judge's sentences mark code with backticks.
 * @param {string} text
 */
export function withCode(text) {
    return text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
}
