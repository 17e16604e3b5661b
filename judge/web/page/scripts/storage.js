// What this browser remembers. Storage may be full or forbidden, and the page works without it.

/** @param {string} name */
export function recall(name) {
    try {
        return localStorage.getItem(name);
    } catch {
        return null;
    }
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} whether it was kept
 */
export function remember(name, value) {
    try {
        localStorage.setItem(name, value);
        return true;
    } catch {
        return false;
    }
}

/**
 * Starts the names of one person's drafts, since several people may use a browser.
 * @param {import("./types.js").Person} person
 */
export function prefixFor(person) {
    return `${person.id} ${person.name}/`;
}

/** @param {string} prefix */
export function forget(prefix) {
    for (const name of Object.keys(localStorage).filter((name) => name.startsWith(prefix))) {
        localStorage.removeItem(name);
    }
}
