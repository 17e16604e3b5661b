/** @import {Child} from "./dom.js" */
import { button, element, fill } from "./dom.js";

/**
 * Opens a modal dialog, which leaves the page when it closes.
 * @param {string} title
 * @param {(close: (answer?: string) => void) => Child[]} content
 * @param {string} className
 * @returns {Promise<string>} the answer that closed it
 */
export function showDialog(title, content, className = "") {
    const dialog = element("dialog", { class: className, "aria-label": title });
    fill(dialog, element("h2", {}, title), ...content((answer) => dialog.close(answer)));
    document.body.append(dialog);
    dialog.showModal();
    return new Promise((resolve) => {
        dialog.addEventListener("close", () => {
            dialog.remove();
            resolve(dialog.returnValue);
        });
    });
}

/**
 * @param {string} question
 * @param {string} consequence
 * @param {string} action the label of the button that says yes
 */
export async function confirmed(question, consequence, action) {
    const answer = await showDialog(question, (close) => [
        element("p", {}, consequence),
        element(
            "div",
            { class: "buttons" },
            button("Cancel", () => close()),
            button(action, () => close("yes"), { class: "primary" }),
        ),
    ]);
    return answer === "yes";
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
export function tell(title, ...content) {
    return showDialog(title, (close) => [
        ...content,
        element(
            "div",
            { class: "buttons" },
            button("Close", () => close()),
        ),
    ]);
}
