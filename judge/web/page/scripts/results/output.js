// Text that came from a student's program, or from its compiler.
import { button, element } from "../dom.js";

/**
 * What leads from a message into the editor.
 * @typedef {{file: string, source: string, showLine?: (number: number) => void}} Lines
 */

/**
 * @param {string} place
 * @param {string} after the text that follows it
 * @param {Lines} lines
 * @returns {number} the editor's line, or 0 if the place is in other code
 */
function lineOf(place, after, { file, source }) {
    const [line, cell] = [Number(place.match(/\d+$/)), place.match(/^cell (\d+),/i)?.[1]];
    const lines = source.split(/\r\n?|\n/);
    if (cell) {
        // An uploaded notebook has a line like this above each cell.
        const mark = lines.findIndex((each) => each.startsWith(`# %% [cell ${cell}]`));
        return mark < 0 ? 0 : mark + 1 + line;
    }
    // In a homework, the editor's code runs under a module's name, and is known by the quoted line.
    const quoted = after.split("\n")[1]?.trim();
    return place.startsWith(file) || (quoted && quoted === lines[line - 1]?.trim()) ? line : 0;
}

/**
 * Makes a link of each place in the student's file: `"solution.py", line 3`, `solution.c:3` or
 * `Cell 4, line 3`.
 * @param {string} text
 * @param {Lines} lines
 */
export function withLineLinks(text, lines) {
    const { file, showLine } = lines;
    if (!showLine) {
        return [text];
    }
    const name = file.replace(/\W/g, "\\$&");
    const places = `${name}(?:"?, line |:)|(?<=File ")[^"\\n]+", line |\\b[Cc]ell \\d+, line `;
    return text.split(new RegExp(`((?:${places})\\d+)`)).map((part, index, parts) => {
        const line = index % 2 ? lineOf(part, parts[index + 1], lines) : 0;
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
