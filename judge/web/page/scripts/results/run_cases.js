/** @import {Case, Part, Trial} from "../types.js" */
/** @import {Lines} from "./output.js" */
import { button, element, fill } from "../dom.js";
import { toneOf, verdictTitles } from "../labels.js";
import { inputBlock, trialView } from "./trial_view.js";

/**
 * A button for each case of a run, including those that it never reached. It opens on the student's
 * own input if there is one, and otherwise on the first failure.
 * @param {Trial[]} trials
 * @param {Case[]} inputs the student's own
 * @param {Part} part
 * @param {Lines} lines
 */
export function runCasesView(trials, inputs, part, lines) {
    const { examples } = part;
    const cases = [...examples, ...inputs];
    const nameOf = (/** @type {number} */ index) => {
        const ownNumber = inputs.length > 1 ? ` ${index - examples.length + 1}` : "";
        return index < examples.length ? `Example ${index + 1}` : `Your input${ownNumber}`;
    };
    const skipped =
        trials.at(-1)?.verdict === "TLE"
            ? `This case was not run, because ${nameOf(trials.length - 1)} ran out of time.`
            : "This case was not run.";
    const shown = element("div");
    const buttons = Array.from({ length: Math.max(cases.length, trials.length) }, (_, index) => {
        const verdict = trials[index]?.verdict;
        const [sign, outcome] = verdict === "AC" ? ["✓", "right"] : ["✗", verdictTitles[verdict]];
        return button(
            verdict ? `${sign} ${nameOf(index)}` : `${nameOf(index)}: not run`,
            () => choose(index),
            {
                class: verdict ? toneOf(verdict) : "muted",
                "aria-label": `${nameOf(index)}: ${outcome ?? "not run"}`,
            },
        );
    });

    /** @param {number} chosen */
    function choose(chosen) {
        buttons.forEach((each, index) =>
            each.setAttribute("aria-pressed", String(index === chosen)),
        );
        fill(
            shown,
            trials[chosen]
                ? trialView(trials[chosen], part, lines)
                : element(
                      "div",
                      { class: "trial" },
                      element("p", {}, skipped),
                      inputBlock(cases[chosen]),
                  ),
        );
    }

    const own = trials[examples.length];
    const failed = trials.findIndex(({ verdict }) => verdict !== "AC");
    // A crash on an example matters more than a right answer on her own input.
    const crashed = failed >= 0 && trials[failed].verdict !== "WA";
    choose(own && !(crashed && own.verdict === "AC") ? examples.length : Math.max(0, failed));
    return [element("div", { class: "choices" }, ...buttons), shown];
}
