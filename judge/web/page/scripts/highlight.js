/** @import {Language} from "./types.js" */
import { element } from "./dom.js";
import { languages } from "./labels.js";

const maxHighlightedLength = 100_000;

/**
 * Code to read, in the editor's colours.
 * @param {string} source
 * @param {Language} language
 */
export function codeBlock(source, language) {
    const block = element("pre", { class: "code", tabindex: "0" });
    if (source.length > maxHighlightedLength) {
        block.append(source);
    } else {
        CodeMirror.runMode(source, languages[language].mode, (text, style) => {
            block.append(style ? element("span", { class: `cm-${style}` }, text) : text);
        });
    }
    return block;
}

/**
 * Shows one of the exercise's own texts, which are the only HTML that the server sends.
 * @param {HTMLElement} parent
 * @param {string} html
 */
export function showProse(parent, html) {
    parent.innerHTML = html;
    for (const code of parent.querySelectorAll("pre > code")) {
        const language = /** @type {Language} */ (code.className.replace("language-", ""));
        if (language in languages) {
            code.parentElement?.replaceWith(codeBlock(code.textContent ?? "", language));
        }
    }
    // Whatever may scroll must be reachable by keyboard.
    for (const wide of parent.querySelectorAll("pre, table")) {
        wide.setAttribute("tabindex", "0");
    }
    return parent;
}
