import { byId, onClick } from "../dom.js";
import { makeSplitter } from "./splitter.js";
import { makeTabs } from "./tabs.js";

/** The first shares, in percent, of the statement's width and the editor's height. */
const readingShare = 42;
const editorShare = 44;

/** Which parts of the exercise's page are in sight. A narrow screen has room for only one side. */
export class Panes {
    #selectReading;
    #selectConsole = makeTabs(byId("console-tabs"), () => this.#clearUnread());

    /** @param {(panel: string) => unknown} onRead */
    constructor(onRead) {
        this.#selectReading = makeTabs(byId("reading-tabs"), onRead);
        makeSplitter(byId("split-columns"), readingShare);
        makeSplitter(byId("split-rows"), editorShare);
        onClick("side-read", () => this.#showSide("read"));
        onClick("side-code", () => this.#showSide("code"));
    }

    /** @param {"walkthrough"} panel */
    read(panel) {
        this.#showSide("read");
        this.#selectReading(panel);
        byId(panel).focus();
    }

    showEditor() {
        this.#showSide("code");
        byId("working").scrollTop = 0;
    }

    /** @param {"result"|"own-input"} panel */
    showConsole(panel) {
        // The focus would be lost with the panel that is about to be hidden or redrawn.
        const inPanel = document.activeElement?.closest("#console .panel");
        this.#showSide("code");
        this.#selectConsole(panel);
        if (inPanel) {
            byId(panel).focus({ preventScroll: true });
        }
        byId("console").scrollIntoView({ block: "nearest" });
    }

    /** Marks the tabs that lead to a result that has arrived out of sight. */
    pointToResult() {
        byId("result-tab").classList.add("unread");
        byId("side-code").classList.add("unread");
        this.#clearUnread();
    }

    #clearUnread() {
        if (byId("result").checkVisibility()) {
            document.querySelectorAll(".unread").forEach((each) => each.classList.remove("unread"));
        }
    }

    /** @param {"read"|"code"} side */
    #showSide(side) {
        byId("exercise").dataset.side = side;
        for (const each of ["read", "code"]) {
            byId(`side-${each}`).setAttribute("aria-pressed", String(each === side));
        }
        this.#clearUnread();
    }
}
