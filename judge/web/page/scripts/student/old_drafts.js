/** @import {Assignment, Person} from "../types.js" */
/** @import {Drafts} from "./drafts.js" */
import { forget, namesStartingWith, recall } from "../storage.js";

const oldExercise = "attention";
const oldLanguages = ["python", "javascript", "cpp", "java", "c"];

/**
 * Version 0.1.0 had one exercise, and kept drafts only in the browser, under the person's id and name.
 * @param {Person} person
 * @param {Assignment[]} exercises the drafts wait in the browser until theirs is among these, and open
 * @param {Drafts} drafts
 */
export function adoptOldDrafts({ id, name }, exercises, drafts) {
    if (!exercises.some((exercise) => exercise.name === oldExercise && exercise.open)) {
        return;
    }
    const prefix = `${id} ${name}/`;
    for (const key of namesStartingWith(prefix)) {
        const [language, source] = [key.slice(prefix.length), recall(key) ?? ""];
        forget(key);
        if (oldLanguages.includes(language)) {
            drafts.replace(
                oldExercise,
                { language, source },
                "An older draft from this browser replaced your draft.",
            );
        }
    }
}
