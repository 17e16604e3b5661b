// The one owner of who this tab is. A tab keeps its own token, so that a second link in another tab
// does not change it, and a new tab starts from the tab that was used last. Signing out leaves a mark
// that every tab with that token obeys, including one that is closed or asleep at the time.
import { byId } from "./dom.js";
import { forget, recall, remember, tabStorage } from "./storage.js";

/** Enough of a token to tell it from others, and far too little to guess the rest. */
const markLength = 8;

let token = "";

const signedOutMark = () => `signed-out/${token.slice(0, markLength)}`;

export function currentToken() {
    return token;
}

export function isSignedIn() {
    return token !== "" && recall(signedOutMark()) === null;
}

/**
 * Leaves for the page that says why this tab is nobody's.
 * @param {""|"signed-out"|"replaced"} reason
 */
export function lock(reason) {
    if (recall("token") === token) {
        forget("token");
    }
    token = "";
    tabStorage?.removeItem("token");
    // That page comes from the server, which may be slow to send it.
    document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    byId("leaving").hidden = false;
    location.replace(`locked.html#${reason}`);
}

export function signOut() {
    remember(signedOutMark(), "true");
    lock("signed-out");
}

/**
 * A browser that follows a link is sent on with a ticket, which works once. That keeps the link out
 * of its history.
 * @param {string} ticket
 * @returns {Promise<string>} the link's token, or nothing if the ticket is spent
 */
async function redeem(ticket) {
    const response = await fetch("api/ticket", {
        method: "POST",
        body: JSON.stringify({ ticket }),
    }).catch(() => null);
    return response?.ok ? (await response.json()).token : "";
}

/** @returns {Promise<?string>} null if the address holds no link */
async function takeLinkFromAddress() {
    const address = new URL(location.href);
    const [ticket, given] = ["ticket", "token"].map((name) => {
        const value = address.searchParams.get(name);
        address.searchParams.delete(name);
        return value;
    });
    history.replaceState(null, "", address);
    return ticket === null ? given : redeem(ticket);
}

/** @returns {Promise<boolean>} false if the tab is nobody's, and is leaving */
export async function signIn() {
    const fromLink = await takeLinkFromAddress();
    token = fromLink ?? tabStorage?.getItem("token") ?? recall("token") ?? "";
    if (fromLink) {
        forget(signedOutMark());
        remember("token", token);
    }
    if (!isSignedIn()) {
        lock(token ? "signed-out" : "");
        return false;
    }
    tabStorage?.setItem("token", token);
    // A link that is opened in a new tab comes with neither this tab's storage nor its token.
    for (const type of ["pointerdown", "keydown"]) {
        addEventListener(type, () => isSignedIn() && remember("token", token), { capture: true });
    }
    addEventListener("storage", ({ key }) => {
        if (key === signedOutMark() && !isSignedIn()) {
            lock("signed-out");
        }
    });
    // A page that Back brings out of the browser's memory has missed those events.
    addEventListener("pageshow", ({ persisted }) => {
        if (persisted) {
            document.body.hidden = true;
            location.reload();
        }
    });
    return true;
}
