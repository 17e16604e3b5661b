import { transfer } from "../api.js";
import { confirmed } from "../dialogs.js";
import { saveFile } from "../files.js";
import { counted } from "../labels.js";

/** @param {number} count */
export function outdatedText(count) {
    return `The tests have changed since ${counted(count, "submission")} ${count === 1 ? "was" : "were"} graded.`;
}

/**
 * Warns the teacher if the server says that some of these grades are not final.
 * @param {Headers} headers of a download
 * @returns {Promise<boolean>} whether to go on
 */
export async function acceptsUnfinished(headers) {
    const [waiting, outdated] = ["Waiting", "Outdated"].map((name) =>
        Number(headers.get(`Lookback-${name}`)),
    );
    const reasons = [
        waiting > 0 &&
            `${counted(waiting, "submission")} ${waiting === 1 ? "is" : "are"} still waiting for a ` +
                "grade. Until then, some scores are empty or may change.",
        outdated > 0 && `${outdatedText(outdated)} A regrade may change the scores.`,
    ].filter(Boolean);
    return (
        reasons.length === 0 ||
        confirmed("Some grades are not final", reasons.join(" "), "Download anyway")
    );
}

/**
 * @param {string} name of the file, below /api/class/
 * @param {string} [exercise]
 */
export async function download(name, exercise) {
    const { headers, blob } = await transfer(`class/${name}`, { exercise });
    if (await acceptsUnfinished(headers)) {
        saveFile(exercise ? `${exercise}-${name}` : name, blob);
    }
}
