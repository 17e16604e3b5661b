// Text that came from a student's program, or from its compiler.
import { button, element } from "../dom.js";

/**
 * What leads from a message into the editor.
 * @typedef {{file: string, source: string, showLine?: (number: number) => void}} Lines
 */

/**
 * @param {string} place
 * @param {string} source
 * @returns {number} the editor's line, or 0 if the place is in a cell that the code does not have
 */
function lineOf(place, source) {
    const [line, cell] = [Number(place.match(/\d+$/)), place.match(/^cell (\d+),/i)?.[1]];
    if (!cell) {
        return line;
    }
    // An uploaded notebook has a line like this above each cell.
    const mark = source
        .split(/\r\n?|\n/)
        .findIndex((each) => each.startsWith(`# %% [cell ${cell}]`));
    return mark < 0 ? 0 : mark + 1 + line;
}

/**
 * Makes a link of each place in the student's file: `"solution.py", line 3`, `solution.c:3` or
 * `Cell 4, line 3`.
 * @param {string} text
 * @param {Lines} lines
 */
export function withLineLinks(text, { file, source, showLine }) {
    if (!showLine) {
        return [text];
    }
    const name = file.replace(/\W/g, "\\$&");
    const places = new RegExp(`((?:${name}(?:"?, line |:)|\\b[Cc]ell \\d+, line )\\d+)`);
    return text.split(places).map((part, index) => {
        const line = index % 2 ? lineOf(part, source) : 0;
        const attributes = { class: "line-link", title: `Show line ${line} in the editor` };
        return line ? button(part, () => showLine(line), attributes) : part;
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
