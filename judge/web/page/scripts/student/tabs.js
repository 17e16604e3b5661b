import { byId } from "../dom.js";

/**
 * Makes a tab list work by mouse and by keyboard, and selects its first tab.
 * @param {HTMLElement} list
 * @param {(panel: string) => unknown} onSelect
 * @returns {(panel: string) => void} selects the tab of a panel
 */
export function makeTabs(list, onSelect) {
    const tabs = [...list.querySelectorAll("button")].filter((tab) => !tab.hidden);
    const panelOf = (/** @type {HTMLElement} */ tab) => tab.getAttribute("aria-controls") ?? "";

    /** @param {string} panel */
    function show(panel) {
        for (const tab of tabs) {
            const selected = panelOf(tab) === panel;
            tab.setAttribute("aria-selected", String(selected));
            tab.tabIndex = selected ? 0 : -1;
            byId(panelOf(tab)).hidden = !selected;
        }
    }

    /** @param {string} panel */
    function select(panel) {
        show(panel);
        onSelect(panel);
    }

    tabs.forEach((tab, index) => {
        const panel = byId(panelOf(tab));
        tab.id = `${panel.id}-tab`;
        panel.setAttribute("role", "tabpanel");
        panel.setAttribute("aria-labelledby", tab.id);
        panel.tabIndex = 0;
        tab.addEventListener("click", () => select(panel.id));
        tab.addEventListener("keydown", (event) => {
            const target = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 }[
                event.key
            ];
            if (target !== undefined) {
                event.preventDefault();
                const next = tabs[(target + tabs.length) % tabs.length];
                next.focus();
                next.click();
            }
        });
    });
    show(panelOf(tabs[0]));
    return select;
}
