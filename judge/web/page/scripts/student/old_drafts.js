/** @import {Person} from "../types.js" */
/** @import {Drafts} from "./drafts.js" */
import { forget, namesStartingWith, recall } from "../storage.js";

const oldLanguages = ["python", "javascript", "cpp", "java", "c"];

/**
 * Version 0.1.0 kept drafts only in the browser, under the person's id and name.
 * @param {Person} person
 * @param {string} exercise the first one served, which is what that version's requests mean
 * @param {Drafts} drafts
 */
export function adoptOldDrafts({ id, name }, exercise, drafts) {
    const prefix = `${id} ${name}/`;
    for (const key of namesStartingWith(prefix)) {
        const [language, source] = [key.slice(prefix.length), recall(key) ?? ""];
        forget(key);
        if (oldLanguages.includes(language)) {
            drafts.replace(
                exercise,
                { language, source },
                "An older draft of this browser was loaded.",
            );
        }
    }
}
