// Students whose wrong answers are the same, whether or not their mistake has a name.
/** @import {ClassProgress, Code, SameAnswers} from "../types.js" */
import { get } from "../api.js";
import { showDialog } from "../dialogs.js";
import { button, byId, element, showItems } from "../dom.js";
import { counted, titleOf, withCode } from "../labels.js";
import { clueLines } from "../results/findings.js";
import { sourceView } from "../results/history.js";
import { nameButtons } from "./class_summary.js";

/** @param {SameAnswers} group */
async function showShortest({ submission, file, save_as, diagnosis }) {
    /** @type {Code} */
    const { language, source, files = [] } = await get(`submissions/${submission}/source`);
    const code = { language, source: files.find(({ name }) => name === file)?.source ?? source };
    const advice =
        `To name this mistake for everybody, save the code as \`${save_as}\` in the exercise’s ` +
        "folder, and explain it under `[mistakes.NAME]` in `exercise.toml`. Then restart the " +
        "server, and regrade.";
    await showDialog(
        "The shortest solution with these answers",
        (close) => [
            button("Close", () => close(), { class: "corner" }),
            !diagnosis && element("p", {}, ...withCode(advice)),
            element("div", { class: "unfolded" }, ...sourceView(code)),
        ],
        "drawer",
    );
}

/**
 * @param {ClassProgress} progress
 * @param {(id: number) => unknown} open
 */
export function showSameAnswers({ same_answers: groups, students }, open) {
    byId("same-answers").hidden = groups.length === 0;
    showItems(byId("same-answers-list"), groups, (group) => {
        const key = `same-${group.part ?? ""}-${group.submission}`;
        return element(
            "li",
            {},
            element(
                "p",
                {},
                group.part && element("code", {}, group.part),
                element("b", {}, ` ${group.diagnosis ? titleOf(group.diagnosis) : "No name yet"}`),
                element(
                    "span",
                    { class: "muted" },
                    ` · ${counted(group.students.length, "student")}`,
                ),
            ),
            ...clueLines(group.clues),
            nameButtons(group.students, students, open, key),
            button("Shortest solution", () => showShortest(group), { id: key }),
        );
    });
}
