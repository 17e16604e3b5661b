// What this browser remembers. Its storage may be full, and the page works all the same.

/** @param {string} name */
export function recall(name) {
    return localStorage.getItem(name);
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
        // An older value must not be taken for this one.
        localStorage.removeItem(name);
        return false;
    }
}

/** @param {string} prefix */
export function namesStartingWith(prefix) {
    return Object.keys(localStorage).filter((name) => name.startsWith(prefix));
}

/** @param {string} name */
export function forget(name) {
    localStorage.removeItem(name);
}
