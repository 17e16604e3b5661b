/** @import {Code} from "../types.js" */
/** @import {EarlierDraft} from "./set_aside.js" */
import { byId, element, showItems } from "../dom.js";
import { languageOf, timeText } from "../labels.js";
import { sourceView } from "../results/history.js";

/**
 * Lists the drafts that something else has replaced.
 * @param {EarlierDraft[]} drafts
 * @param {(code: Code) => void} useCode
 */
export function showEarlierDrafts(drafts, useCode) {
    byId("earlier").hidden = drafts.length === 0;
    showItems(byId("earlier-list"), drafts, (draft) => {
        const body = element("div", { class: "unfolded" });
        const summary = element(
            "summary",
            {},
            element("span", { class: "wide" }, draft.reason),
            element("span", {}, languageOf(draft.language).title),
            element("span", { class: "muted" }, timeText(draft.replaced_at)),
        );
        const details = element("details", {}, summary, body);
        details.addEventListener("toggle", () => body.append(...sourceView(draft, useCode)), {
            once: true,
        });
        return details;
    });
}
