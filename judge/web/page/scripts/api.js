/** @import {Submission} from "./types.js" */
import { recall, remember } from "./storage.js";

export class ApiError extends Error {
    /**
     * @param {number} status 0 if the server was out of reach
     * @param {string} message
     */
    constructor(status, message) {
        super(message);
        this.status = status;
    }

    /** Whether the same request may work in a moment. */
    get passing() {
        return this.status === 0 || this.status === 429 || this.status >= 500;
    }
}

let token = "";

/**
 * Takes the token from the link, and out of the address bar. On a reload, a tab prefers its own
 * to the browser's latest, so that a second link in another tab does not change who it is.
 */
export function takeToken() {
    const inLink = new URLSearchParams(location.search).get("token");
    try {
        token = inLink ?? sessionStorage.getItem("token") ?? recall("token") ?? "";
        sessionStorage.setItem("token", token);
    } catch {
        token = inLink ?? "";
    }
    if (inLink) {
        remember("token", inLink);
        history.replaceState(null, "", location.pathname + location.hash);
    }
}

/**
 * @param {string} path below /api/
 * @param {object} [body] makes it a POST
 */
async function send(path, body) {
    const response = await fetch(`api/${path}`, {
        method: body ? "POST" : "GET",
        headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
        body: JSON.stringify(body),
    }).catch(() => {
        throw new ApiError(0, "The server is out of reach.");
    });
    if (response.status === 401) {
        throw new ApiError(
            401,
            "Open your private link to go on. If it has been replaced, ask your teacher for the new one.",
        );
    }
    if (!response.ok) {
        // A proxy's own errors are not JSON.
        const answer = await response.json().catch(() => ({}));
        throw new ApiError(
            response.status,
            answer.error ?? `The server answered ${response.status}.`,
        );
    }
    return response;
}

/**
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<any>}
 */
export async function call(path, body) {
    return (await send(path, body)).json();
}

/** @param {string} path */
export async function download(path) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await (await send(path)).blob());
    link.download = path.slice(path.lastIndexOf("/") + 1);
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
    return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Waits for a result, through restarts of the server and gaps in the network.
 * @param {number} id
 * @param {(state: "queued"|"running"|"offline") => void} onState
 * @returns {Promise<Submission>}
 */
export async function awaitResult(id, onState) {
    for (;;) {
        try {
            /** @type {Submission} */
            const submission = await call(`submissions/${id}?wait=2`);
            if (submission.state === "done") {
                return submission;
            }
            onState(submission.state);
        } catch (error) {
            if (error instanceof ApiError && !error.passing) {
                throw error;
            }
            onState("offline");
            await pause(1000);
        }
    }
}
