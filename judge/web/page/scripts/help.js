// The hints and the walkthrough. The server holds both back, and records what was shown.
/** @import {Exercise, Session} from "./types.js" */
import { call } from "./api.js";
import { confirmed } from "./dialogs.js";
import { byId, element, fill, onClick } from "./dom.js";
import { showProse } from "./highlight.js";

/**
 * @param {Exercise} exercise
 * @param {Session} session
 */
export function startHints({ hint_count: total }, session) {
    const list = byId("hint-list");
    const recorded =
        session.person.role === "student" ? " Your teacher sees how many you open." : "";

    /** @param {string[]} hints */
    function show(hints) {
        const items = hints.map((html, index) =>
            element(
                "li",
                { tabindex: "-1" },
                element("h2", {}, `Hint ${index + 1}`),
                showProse(element("div"), html),
            ),
        );
        fill(list, ...items);
        const more = hints.length < total;
        byId("hint-count").textContent = `${hints.length}/${total}`;
        byId("hint-note").textContent = more
            ? `Each hint gives away a little more.${recorded}`
            : "That was the last hint.";
        byId("next-hint").textContent = `Show hint ${hints.length + 1} of ${total}`;
        byId("next-hint").hidden = !more;
        return items;
    }

    show(session.hints);
    onClick("next-hint", async () => {
        const { hints } = await call(`hints/${list.children.length + 1}`, {});
        show(hints).at(-1)?.focus();
    });
}

/** @param {object} [confirmation] without it, the walkthrough must be unlocked already */
export async function openWalkthrough(confirmation) {
    const { html } = await call("walkthrough", confirmation);
    showProse(byId("walkthrough-text"), html);
    byId("walkthrough-locked").hidden = true;
    byId("walkthrough-lock").hidden = true;
}

/** @param {Session} session */
export async function startWalkthrough({ person }) {
    const recorded = person.role === "student" ? " Your teacher will see that you looked." : "";
    onClick("look-anyway", async () => {
        if (
            await confirmed(
                "Look at the walkthrough?",
                `It gives away the whole solution.${recorded}`,
                "Show it",
            )
        ) {
            await openWalkthrough({ confirm: true });
            byId("walkthrough").focus();
        }
    });
    if (person.walkthrough !== "locked") {
        await openWalkthrough();
    }
}
