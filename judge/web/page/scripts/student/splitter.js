import { recall, remember } from "../storage.js";

const leastPercent = 20;
const mostPercent = 80;
const stepPercent = 3;

/**
 * Lets the pointer or the arrow keys move the border between two panes.
 * @param {HTMLElement} handle its parent's `--split` is the first pane's share
 * @param {number} initial percent
 */
export function makeSplitter(handle, initial) {
    const parent = /** @type {HTMLElement} */ (handle.parentElement);
    const vertical = handle.getAttribute("aria-orientation") === "vertical";
    let percent = 0;

    /** @param {number} wanted */
    function moveTo(wanted) {
        percent = Math.min(mostPercent, Math.max(leastPercent, wanted));
        parent.style.setProperty("--split", `${percent}%`);
        handle.setAttribute("aria-valuenow", percent.toFixed(0));
        remember(handle.id, String(percent));
    }

    handle.setAttribute("role", "separator");
    handle.tabIndex = 0;
    handle.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        handle.setPointerCapture(event.pointerId);
    });
    handle.addEventListener("pointermove", (event) => {
        if (handle.hasPointerCapture(event.pointerId)) {
            const { left, top, width, height } = parent.getBoundingClientRect();
            moveTo(
                100 * (vertical ? (event.clientX - left) / width : (event.clientY - top) / height),
            );
        }
    });
    handle.addEventListener("keydown", (event) => {
        const steps = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
        if (steps) {
            event.preventDefault();
            moveTo(percent + steps * stepPercent);
        }
    });
    moveTo(Number(recall(handle.id)) || initial);
}
