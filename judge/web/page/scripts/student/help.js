// The hints and the walkthrough. The server holds both back, and records what was shown.
/** @import {Assignment, Exercise} from "../types.js" */
import { ApiError, get, post } from "../api.js";
import { confirmed } from "../dialogs.js";
import { byId, element, onClick } from "../dom.js";
import { deadlineText } from "../labels.js";
import { showProse } from "./prose.js";

/**
 * @param {Exercise} exercise
 * @param {boolean} watched whether a teacher sees what is opened
 * @returns {(assignment: Assignment) => Promise<void>} brings them up to date
 */
export function startHints({ name: exercise, hint_count: total }, watched) {
    const list = byId("hint-list");
    const recorded = watched ? " Your teacher sees how many you open." : "";

    /** @param {string[]} hints */
    function show(hints) {
        for (const html of hints.slice(list.children.length)) {
            const title = element("h2", {}, `Hint ${list.children.length + 1}`);
            list.append(element("li", { tabindex: "-1" }, title, showProse(element("div"), html)));
        }
        const count = list.children.length;
        byId("hint-count").textContent = `${count}/${total}`;
        byId("hint-note").textContent =
            count < total
                ? `Each hint gives away a little more.${recorded}`
                : "That was the last hint.";
        byId("next-hint").textContent = `Show hint ${count + 1} of ${total}`;
        byId("next-hint").hidden = count >= total;
    }

    show([]);
    onClick("next-hint", async () => {
        show((await post(`hints/${list.children.length + 1}`, { exercise })).hints);
        /** @type {HTMLElement} */ (list.lastElementChild).focus();
    });
    return async ({ hints_shown }) => {
        if (Math.min(hints_shown, total) > list.children.length) {
            show((await get("session", { exercise })).hints);
        }
    };
}

/** @param {Assignment} assignment */
function lockedTitle({ walkthrough_opens, due_at, may_ask_for_walkthrough }) {
    if (walkthrough_opens !== "after_due") {
        return "Pass every test to open the walkthrough";
    }
    if (may_ask_for_walkthrough) {
        return "The due date has passed, so you may open the walkthrough";
    }
    return `The walkthrough opens after ${due_at === null ? "the due date" : deadlineText(due_at)}`;
}

/**
 * @param {Exercise} exercise
 * @param {boolean} watched whether a teacher sees what is opened
 * @returns {(assignment: Assignment) => Promise<void>} brings it up to date
 */
export function startWalkthrough({ name: exercise, has_walkthrough }, watched) {
    /** @param {{html: string}} answer */
    function open({ html }) {
        showProse(byId("walkthrough-text"), html);
        byId("walkthrough-locked").hidden = true;
        byId("walkthrough-lock").hidden = true;
        byId("exercise").classList.add("walkthrough-open");
    }

    const recorded = watched ? " Your teacher will see that you looked." : "";
    onClick("look-anyway", async () => {
        const consequence = `It gives away the whole solution.${recorded}`;
        if (await confirmed("Look at the walkthrough?", consequence, "Show it")) {
            open(await post("walkthrough", { exercise }, { confirm: true }));
            byId("walkthrough").focus();
        }
    });
    return async (assignment) => {
        const afterDue = assignment.walkthrough_opens === "after_due";
        byId("walkthrough-condition").textContent = lockedTitle(assignment);
        byId("look-anyway").textContent = afterDue
            ? "Open the walkthrough"
            : "I’m stuck: look anyway";
        byId("look-anyway").hidden = !assignment.may_ask_for_walkthrough;
        if (
            has_walkthrough &&
            assignment.walkthrough !== "locked" &&
            !byId("walkthrough-locked").hidden
        ) {
            await get("walkthrough", { exercise }).then(open, (error) => {
                // The teacher's rule may hold back even a walkthrough that was earned.
                if (!(error instanceof ApiError && error.status === 403)) {
                    throw error;
                }
            });
        }
    };
}
