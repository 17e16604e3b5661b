import { recall, remember } from "../storage.js";

const least = 20;
const most = 80;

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
        percent = Math.min(most, Math.max(least, wanted));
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
        const step = { ArrowLeft: -3, ArrowUp: -3, ArrowRight: 3, ArrowDown: 3 }[event.key];
        if (step) {
            event.preventDefault();
            moveTo(percent + step);
        }
    });
    moveTo(Number(recall(handle.id)) || initial);
}
