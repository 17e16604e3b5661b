/** @typedef {Node|string|false|null|undefined} Child */

/**
 * Makes an element. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} attributes
 * @param {Child[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, attributes = {}, ...children) {
    const made = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) {
        made.setAttribute(name, value);
    }
    fill(made, ...children);
    return made;
}

/**
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
    parent.replaceChildren(.../** @type {(Node|string)[]} */ (children.filter(Boolean)));
}

/**
 * @param {string} label
 * @param {() => unknown} action
 * @param {Record<string, string>} attributes
 */
export function button(label, action, attributes = {}) {
    const made = element("button", attributes, label);
    made.addEventListener("click", action);
    return made;
}

/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A text area, input or select.
 * @param {string} id
 */
export function fieldById(id) {
    return /** @type {HTMLTextAreaElement} */ (byId(id));
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
    byId(id).addEventListener("click", action);
}

/**
 * Has a screen reader say `text`.
 * @param {string} text
 */
export function announce(text) {
    fill(byId("announcer"), element("p", {}, text));
}

/**
 * A bar filled to `fraction`. The number always stands beside it as text.
 * @param {number} fraction
 * @param {string} tone
 */
export function bar(fraction, tone = "") {
    const filling = element("span");
    filling.style.width = `${100 * Math.min(1, Math.max(0, fraction || 0))}%`;
    return element("span", { class: `meter ${tone}`, "aria-hidden": "true" }, filling);
}
