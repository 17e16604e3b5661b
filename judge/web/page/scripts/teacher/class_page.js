/** @import {Person} from "../types.js" */
import { onClick } from "../dom.js";
import { download } from "./downloads.js";
import { showExerciseView } from "./exercise_view.js";
import { expectRefusals } from "./live.js";
import { replaceLink } from "./people.js";
import { showTermView } from "./term_view.js";

/**
 * The teacher's view.
 * @param {Person} teacher
 * @param {string} [exercise] without one, it shows all of them
 */
export async function showClass(teacher, exercise) {
    onClick("download-links", () => download("links.csv"));
    onClick("replace-own-link", async () => {
        expectRefusals(true);
        const link = await replaceLink(teacher).catch((error) => {
            expectRefusals(false);
            throw error;
        });
        if (link) {
            location.replace(`/${new URL(link).search}`);
        } else {
            expectRefusals(false);
        }
    });
    document
        .querySelectorAll(exercise ? ".for-term" : ".for-exercise")
        .forEach((each) => each.remove());
    await (exercise ? showExerciseView(exercise) : showTermView());
}
