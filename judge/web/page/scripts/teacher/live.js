import { get, keepFresh } from "../api.js";
import { byId } from "../dom.js";

const pollMilliseconds = 2000;

let refusalsExpected = false;

/**
 * A teacher who replaces her own link must not be locked out while she reads the new one.
 * @param {boolean} expected
 */
export function expectRefusals(expected) {
    refusalsExpected = expected;
}

/** @param {boolean} live */
function showLive(live) {
    const text = live ? "Live" : "Reconnecting…";
    if (byId("live").textContent !== text) {
        byId("live").textContent = text;
        byId("live").className = `live status ${live ? "good" : "unsure"}`;
    }
}

/**
 * Calls `show` with the answer at `path` whenever that changes. A poll with nothing new is cheap.
 * @param {string} path
 * @param {import("../api.js").Query} query
 * @param {(answer: any) => unknown} show
 * @returns {() => Promise<void>} polls now
 */
export function follow(path, query, show) {
    /** @type {string|undefined} */
    let since;
    return keepFresh(pollMilliseconds, async () => {
        try {
            const answer = await get(path, { ...query, since });
            if (!answer.unchanged) {
                await show(answer);
                since = answer.version;
            }
            showLive(true);
        } catch (error) {
            if (!refusalsExpected) {
                showLive(false);
                throw error;
            }
        }
    });
}
