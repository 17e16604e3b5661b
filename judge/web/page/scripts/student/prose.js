import { codeBlock } from "../code_block.js";
import { element } from "../dom.js";

/** @type {Promise<any>|undefined} */
let katex;

/** KaTeX is as large as the rest of the page, so it is fetched for the first formula. */
function loadKatex() {
    katex ??= new Promise((resolve) => {
        const script = element("script", { src: "katex/katex.min.js" });
        script.addEventListener("load", () => resolve(Reflect.get(window, "katex")));
        document.head.append(
            element("link", { rel: "stylesheet", href: "katex/katex.min.css" }),
            script,
        );
    });
    return katex;
}

/** @param {Element} formula holds TeX, which stays if KaTeX cannot read it */
async function typeset(formula) {
    const displayMode = formula.getAttribute("type") === "display";
    const typesetFormula = element("span", displayMode ? { class: "formula", tabindex: "0" } : {});
    const { render, ParseError } = await loadKatex();
    try {
        render(formula.textContent, typesetFormula, { displayMode, strict: false });
        formula.replaceWith(typesetFormula);
    } catch (error) {
        if (!(error instanceof ParseError)) {
            throw error;
        }
        formula.setAttribute("title", String(error));
    }
}

/**
 * Shows one of the exercise's own texts, which are the only HTML that the server sends.
 * @param {HTMLElement} parent
 * @param {string} html
 */
export function showProse(parent, html) {
    parent.innerHTML = html;
    for (const code of parent.querySelectorAll("pre > code[class]:not(.language-text)")) {
        const language = code.className.replace("language-", "");
        code.parentElement?.replaceWith(codeBlock(code.textContent ?? "", language));
    }
    // Whatever may scroll must be reachable by keyboard.
    for (const wide of parent.querySelectorAll("pre, table")) {
        wide.setAttribute("tabindex", "0");
    }
    parent.querySelectorAll("x-equation").forEach(typeset);
    return parent;
}
