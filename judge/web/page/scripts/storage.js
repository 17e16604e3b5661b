// What this browser remembers. Its storage may be full or forbidden, and the page works all the same.

/** @param {"localStorage"|"sessionStorage"} name */
function ifAllowed(name) {
    try {
        return window[name];
    } catch {
        return null;
    }
}

const browserStorage = ifAllowed("localStorage");

/** What only this tab remembers. */
export const tabStorage = ifAllowed("sessionStorage");

/** @param {string} name */
export function recall(name) {
    return browserStorage?.getItem(name) ?? null;
}

/**
 * @param {string} name
 * @param {string} value
 * @returns {boolean} whether it was kept
 */
export function remember(name, value) {
    try {
        browserStorage?.setItem(name, value);
        return browserStorage !== null;
    } catch {
        // An older value must not be taken for this one.
        forget(name);
        return false;
    }
}

/** @param {string} prefix */
export function namesStartingWith(prefix) {
    return Object.keys(browserStorage ?? {}).filter((name) => name.startsWith(prefix));
}

/** @param {string} name */
export function forget(name) {
    browserStorage?.removeItem(name);
}
