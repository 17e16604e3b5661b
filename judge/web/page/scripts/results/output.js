// Text that came from a student's program, or from its compiler.
import { button, element } from "../dom.js";

/** @typedef {{file: string, showLine?: (number: number) => void}} Lines leads into the editor */

/**
 * Makes a link of each place in the student's file: `"solution.py", line 3` or `solution.c:3`.
 * @param {string} text
 * @param {Lines} lines
 */
function withLineLinks(text, { file, showLine }) {
    if (!showLine) {
        return [text];
    }
    const name = file.replace(/\W/g, "\\$&");
    return text.split(new RegExp(`(${name}(?:"?, line |:)\\d+)`)).map((part, index) => {
        const show = () => showLine(Number(part.match(/\d+$/)));
        return index % 2
            ? button(part, show, { class: "line-link", title: "Show this line" })
            : part;
    });
}

/**
 * @param {string} text
 * @param {string} className
 * @param {Lines} [lines]
 */
export function outputBlock(text, className = "", lines) {
    const parts = lines ? withLineLinks(text.trimEnd(), lines) : [text.trimEnd()];
    return element("pre", { class: `output ${className}`, tabindex: "0" }, ...parts);
}

/**
 * @param {string} title
 * @param {string} text
 */
export function titledOutput(title, text) {
    return text && element("div", { class: "titled" }, element("h3", {}, title), outputBlock(text));
}
