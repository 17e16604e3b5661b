/** @import {Language, Summary, Verdict} from "./types.js" */
import { element } from "./dom.js";

/** @type {Record<Language, {title: string, mode: string}>} */
export const languages = {
    python: { title: "Python", mode: "text/x-python" },
    javascript: { title: "JavaScript", mode: "text/javascript" },
    cpp: { title: "C++", mode: "text/x-c++src" },
    java: { title: "Java", mode: "text/x-java" },
    c: { title: "C", mode: "text/x-csrc" },
};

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
export function statusOf({ verdict, state }) {
    const waiting = state === "queued" ? "Queued" : "Running";
    return element(
        "span",
        { class: `status ${toneOf(verdict)}` },
        verdict ? verdictTitles[verdict] : waiting,
    );
}

const timeFormat = new Intl.DateTimeFormat([], {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
});

/** @param {Summary} summary */
export function timeOf(summary) {
    return timeFormat.format(summary.submitted_at);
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
