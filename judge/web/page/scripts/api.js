import { currentToken, isSignedIn, lock } from "./sign_in.js";

/** @typedef {Record<string, string|number|undefined>} Query */

/** A connection can die silently. Files are exempt, as a large one may take longer. */
const timeoutMilliseconds = 30_000;
const retryMilliseconds = 1000;

export class ApiError extends Error {
    name = "ApiError";

    /**
     * @param {number} status 0 if the server was out of reach
     * @param {string} message
     * @param {any} answer the error's JSON
     */
    constructor(status, message, answer = {}) {
        super(message);
        this.status = status;
        this.answer = answer;
    }

    /** Whether the server, or the way to it, is down. The request may or may not have arrived. */
    get isOutage() {
        return this.status === 0 || this.status >= 500;
    }

    /** Whether the same request may work in a moment. */
    get isTemporary() {
        return this.isOutage || this.status === 429;
    }
}

/** @returns {never} */
function outOfReach() {
    throw new ApiError(0, "The server is out of reach.");
}

/**
 * @param {string} path below /api/
 * @param {Query} query
 * @param {RequestInit} options
 */
async function send(path, query, options) {
    const parameters = Object.entries(query).flatMap(([name, value]) =>
        value === undefined ? [] : `${name}=${encodeURIComponent(value)}`,
    );
    if (!isSignedIn()) {
        throw new ApiError(401, "You have signed out.");
    }
    const response = await fetch(
        `api/${path}${parameters.length ? "?" : ""}${parameters.join("&")}`,
        {
            headers: { Authorization: `Bearer ${currentToken()}` },
            ...options,
        },
    ).catch(outOfReach);
    if (!response.ok) {
        // A proxy's own errors are not JSON.
        const answer = await response.json().catch(() => ({}));
        const fallback =
            response.status === 413
                ? "That is too large for the server."
                : `The server answered ${response.status}.`;
        throw new ApiError(response.status, answer.error ?? fallback, answer);
    }
    return response;
}

/**
 * @param {string} path
 * @param {Query} query
 * @returns {Promise<any>}
 */
export async function get(path, query = {}) {
    const signal = AbortSignal.timeout(timeoutMilliseconds);
    return (await send(path, query, { signal })).json().catch(outOfReach);
}

/**
 * @param {string} path
 * @param {Query} query
 * @param {object} body
 * @returns {Promise<any>}
 */
export async function post(path, query = {}, body = {}) {
    // Browsers finish a request after its page has gone, but only a small one.
    const mostToKeepAlive = 16_000;
    const text = JSON.stringify(body);
    const response = await send(path, query, {
        method: "POST",
        body: text,
        keepalive: text.length < mostToKeepAlive,
        signal: AbortSignal.timeout(timeoutMilliseconds),
    });
    return response.json().catch(outOfReach);
}

/**
 * Sends `upload` as it is, if there is one, and gives the answer with its headers.
 * @param {string} path
 * @param {Query} query
 * @param {Blob} [upload]
 */
export async function transfer(path, query, upload) {
    const response = await send(path, query, { method: upload ? "POST" : "GET", body: upload });
    return { headers: response.headers, blob: await response.blob().catch(outOfReach) };
}

/** @param {number} milliseconds */
function pause(milliseconds) {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Repeats a request until the server answers, so it must be safe to repeat.
 * @template T
 * @param {() => Promise<T>} request
 * @param {(error: ApiError) => void} onOutage
 * @param {boolean} insists whether to go on as well while the server has too much to do
 * @returns {Promise<T>}
 */
export async function throughOutages(request, onOutage, insists = false) {
    for (; ; await pause(retryMilliseconds)) {
        try {
            return await request();
        } catch (error) {
            if (!(error instanceof ApiError && (insists ? error.isTemporary : error.isOutage))) {
                throw error;
            }
            onOutage(error);
        }
    }
}

/**
 * Calls `refresh` every so often while the page is in sight, and whenever the reader returns to it.
 * @param {number} milliseconds
 * @param {() => Promise<unknown>} refresh
 * @returns {() => Promise<void>} refreshes now, after any refresh that is under way
 */
export function keepFresh(milliseconds, refresh) {
    let last = Promise.resolve();
    let unfinished = 0;
    let lastRefusal = "";
    const refreshOnce = async () => {
        try {
            await refresh();
            lastRefusal = "";
        } catch (error) {
            if (!(error instanceof ApiError)) {
                throw error;
            }
            // A refusal that lasts, as for an exercise that is no longer served, is told once.
            if (!error.isTemporary && error.message !== lastRefusal) {
                lastRefusal = error.message;
                throw error;
            }
        }
    };
    const refreshNow = async () => {
        unfinished += 1;
        const next = last.then(refreshOnce);
        last = next.catch(() => {}).finally(() => (unfinished -= 1));
        // A failure must still reach the caller, or else `reportFailures`.
        await next;
    };
    const refreshIfIdle = () => !document.hidden && unfinished === 0 && refreshNow();
    setInterval(refreshIfIdle, milliseconds);
    document.addEventListener("visibilitychange", refreshIfIdle);
    addEventListener("focus", refreshIfIdle);
    addEventListener("online", refreshIfIdle);
    return refreshNow;
}

/**
 * Shows the reason for any failed request that its caller does not handle.
 * @param {(message: string) => void} show
 */
export function reportFailures(show) {
    addEventListener("unhandledrejection", (event) => {
        if (event.reason instanceof ApiError) {
            event.preventDefault();
            if (event.reason.status !== 401) {
                show(event.reason.message);
            } else if (isSignedIn()) {
                lock("replaced");
            }
        }
    });
}
