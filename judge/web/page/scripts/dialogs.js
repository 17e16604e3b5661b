/** @import {Child} from "./dom.js" */
import { ApiError } from "./api.js";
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
 * @param {Child} consequence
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

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} help
 */
export function labelled(label, control, help = "") {
    control.id = `field-${label.toLowerCase().replace(/\W+/g, "-")}`;
    if (help) {
        control.setAttribute("aria-describedby", `${control.id}-help`);
    }
    return element(
        "div",
        { class: "field" },
        element("label", { for: control.id }, label),
        control,
        help && element("p", { id: `${control.id}-help`, class: "muted" }, help),
    );
}

/**
 * Asks for some values. If the server refuses them, the form stays open with its reason.
 * @param {string} title
 * @param {Child[]} fields
 * @param {Record<string, () => Promise<unknown>>} actions by label. The first one needs valid fields
 * @returns {Promise<boolean>} whether an action was carried out
 */
export async function showForm(title, fields, actions) {
    const answer = await showDialog(title, (close) => {
        const problem = element("p", { class: "problem", role: "alert" });
        let busy = false;
        const act = async (/** @type {string} */ label) => {
            if (busy) {
                return;
            }
            busy = true;
            try {
                await actions[label]();
                close("done");
            } catch (error) {
                if (!(error instanceof ApiError) || error.status === 401) {
                    throw error;
                }
                problem.textContent = error.message;
            } finally {
                busy = false;
            }
        };
        const [main, ...others] = Object.keys(actions);
        const buttons = element(
            "div",
            { class: "buttons" },
            ...others.map((label) => button(label, () => act(label))),
            button("Cancel", () => close()),
            element("button", { class: "primary" }, main),
        );
        const form = element("form", {}, ...fields, problem, buttons);
        form.addEventListener("submit", (event) => {
            event.preventDefault();
            act(main);
        });
        return [form];
    });
    return answer === "done";
}
