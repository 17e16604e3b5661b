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
    const made = element("button", { type: "button", ...attributes }, label);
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
 * @param {string} id of one of the page's `main` elements
 * @param {string} title
 */
export function showScreen(id, title) {
    document.querySelectorAll("main").forEach((each) => (each.hidden = each.id !== id));
    document.title = `${title} · Lookback`;
}

/**
 * A bar that covers the part of its track between two fractions. Its number stands beside it as text.
 * @param {number} end
 * @param {string} tone
 * @param {number} start
 */
export function bar(end, tone = "", start = 0) {
    const [left, right] = [start, end].map((each) => Math.min(1, Math.max(0, each || 0)));
    const filling = element("span");
    filling.style.marginLeft = `${100 * Math.min(left, right)}%`;
    filling.style.width = `${100 * Math.abs(right - left)}%`;
    return element("span", { class: `meter ${tone}`, "aria-hidden": "true" }, filling);
}

/** @type {WeakMap<Element, Map<string, Element>>} each list's children, by their items' JSON */
const shownItems = new WeakMap();

/**
 * Shows a child for each item, and touches only those that changed. So a live update keeps the
 * focus, the selected text and whatever is unfolded.
 * @template Item
 * @param {Element} parent
 * @param {Item[]} items all different
 * @param {(item: Item) => Element} build gives focusable parts an id, which the focus then follows
 */
export function showItems(parent, items, build) {
    const before = shownItems.get(parent);
    const children = new Map(
        items.map((item) => {
            const key = JSON.stringify(item);
            return [key, before?.get(key) ?? build(item)];
        }),
    );
    shownItems.set(parent, children);
    const focused = parent.contains(document.activeElement) && document.activeElement?.id;
    const wanted = new Set(children.values());
    [...parent.children].filter((child) => !wanted.has(child)).forEach((child) => child.remove());
    let next = parent.firstElementChild;
    for (const child of wanted) {
        if (child === next) {
            next = child.nextElementSibling;
        } else {
            parent.insertBefore(child, next);
        }
    }
    if (focused) {
        document.getElementById(focused)?.focus({ preventScroll: true });
    }
}
