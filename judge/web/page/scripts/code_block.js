import { announce, button, element } from "./dom.js";
import { languageOf } from "./labels.js";

const maxHighlightedLength = 100_000;
const copiedMilliseconds = 2000;

/**
 * @param {HTMLElement} block
 * @param {string} source its text
 */
async function copy(block, source) {
    if (isSecureContext) {
        await navigator.clipboard.writeText(source);
    } else {
        // Over plain HTTP, browsers offer only the older way.
        getSelection()?.selectAllChildren(block);
        document.execCommand("copy");
    }
}

/**
 * Code to read, in the editor's colours, with a button that copies it.
 * @param {string} source
 * @param {string} language
 */
export function codeBlock(source, language) {
    const block = element("pre", { class: "code", tabindex: "0" });
    if (source.length > maxHighlightedLength) {
        block.append(source);
    } else {
        CodeMirror.runMode(source, languageOf(language).mode, (text, style) => {
            block.append(style ? element("span", { class: `cm-${style}` }, text) : text);
        });
    }
    const copier = button("Copy", async () => {
        await copy(block, source);
        copier.textContent = "Copied";
        announce("Copied");
        setTimeout(() => (copier.textContent = "Copy"), copiedMilliseconds);
    });
    return element("div", { class: "copyable" }, copier, block);
}
