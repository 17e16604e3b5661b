/** @import {Exercise} from "../types.js" */
import { transfer } from "../api.js";
import { labelled, showDialog, showForm } from "../dialogs.js";
import { button, element } from "../dom.js";
import { onFileDrop, saveFile } from "../files.js";
import { acceptsUnfinished } from "./downloads.js";

/** @typedef {{name: string, headers: Headers, file: string, notes: string[]}} Filled */

/**
 * @param {Exercise} exercise
 * @param {File} [dropped]
 * @returns {Promise<?Filled>}
 */
async function askAndFill(exercise, dropped) {
    const picker = element("input", { type: "file", required: "", accept: ".csv,.tsv,.txt,.xls" });
    const choose = (/** @type {File} */ file) => {
        const list = new DataTransfer();
        list.items.add(file);
        picker.files = list.files;
    };
    const column = element("input", { type: "text" });
    const points = element("input", { type: "number", min: "0", step: "any" });
    const replace = element("input", { type: "checkbox" });
    const dropArea = element(
        "div",
        { class: "drop-area" },
        labelled(
            "Export",
            picker,
            "From Canvas, Moodle or Blackboard. Choose it, or drop it here.",
        ),
    );
    onFileDrop(dropArea, choose);
    if (dropped) {
        choose(dropped);
    }

    /** @type {?Filled} */
    let filled = null;
    const fill = async () => {
        const [file] = picker.files ?? [];
        const query = {
            exercise: exercise.name,
            column: column.value.trim() || undefined,
            points: points.value || undefined,
            replace: replace.checked ? "true" : undefined,
            format: "json",
        };
        const { headers, blob } = await transfer("class/gradebook", query, file);
        filled = { name: file.name, headers, ...JSON.parse(await blob.text()) };
    };
    const fields = [
        dropArea,
        labelled("Column", column, "The assignment’s title, if the export has several."),
        labelled("Points", points, "What a score of 100 is worth, if the export does not say."),
        element("label", {}, replace, " Replace grades that the export already holds"),
    ];
    const title = `Gradebook for ${exercise.title}`;
    return (await showForm(title, fields, { "Fill in the grades": fill })) ? filled : null;
}

/**
 * Takes the course system's export, and gives the file to upload.
 * @param {Exercise} exercise
 * @param {File} [dropped]
 */
export async function fillGradebook(exercise, dropped) {
    const filled = await askAndFill(exercise, dropped);
    if (!filled || !(await acceptsUnfinished(filled.headers))) {
        return;
    }
    const bytes = Uint8Array.from(atob(filled.file), (character) => character.charCodeAt(0));
    const save = () => saveFile(`upload-${filled.name}`, new Blob([bytes]));
    await showDialog("The file to upload is ready", (close) => [
        element("ul", { class: "notes" }, ...filled.notes.map((note) => element("li", {}, note))),
        element(
            "div",
            { class: "buttons" },
            button("Close", () => close()),
            button("Download", save, { class: "primary", autofocus: "" }),
        ),
    ]);
}
