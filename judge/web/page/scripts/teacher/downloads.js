import { transfer } from "../api.js";
import { confirmed } from "../dialogs.js";
import { saveFile } from "../files.js";
import { counted } from "../labels.js";

/**
 * Warns the teacher if the server says that some of these grades are not final.
 * @param {Headers} headers of a download
 * @returns {Promise<boolean>} whether to go on
 */
export async function acceptsUnfinished(headers) {
    const waiting = Number(headers.get("Lookback-Waiting"));
    const consequence =
        `${counted(waiting, "submission")} ${waiting === 1 ? "is" : "are"} still waiting for a grade. ` +
        "Until then, some scores are empty or may change.";
    return waiting === 0 || confirmed("Some grades are not final", consequence, "Download anyway");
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
