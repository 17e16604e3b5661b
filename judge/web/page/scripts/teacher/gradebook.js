import { ApiError, transfer } from "../api.js";
import { labelled, showDialog, showForm } from "../dialogs.js";
import { button, byId, element, onClick } from "../dom.js";
import { onFileDrop, saveFile } from "../files.js";
import { acceptsUnfinished } from "./downloads.js";

/** @typedef {{name: string, headers: Headers, file: string, notes: string[]}} Filled */
/** @typedef {{name: string, title: string}} Named an exercise */

/** The server words its messages for `lookback grade`, whose options are fields here. */
const fieldOfOption = new Map([
    ["--column", "“Column”"],
    ["--points", "“Points”"],
    ["--replace-grades", "“Replace grades”"],
]);

/** @param {string} message */
function withFieldNames(message) {
    return message.replace(/--[a-z-]+/g, (option) => fieldOfOption.get(option) ?? option);
}

/** @param {Named[]} exercises of several, none is chosen for the teacher */
function exerciseChoice(exercises) {
    return element(
        "select",
        { required: "" },
        exercises.length > 1 && element("option", { value: "" }, "Choose…"),
        ...exercises.map(({ name, title }) => element("option", { value: name }, title)),
    );
}

/**
 * @param {Named[]} exercises
 * @param {File} [dropped]
 * @returns {Promise<?Filled>}
 */
async function askAndFill(exercises, dropped) {
    const exercise = exerciseChoice(exercises);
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
            exercise: exercise.value,
            column: column.value.trim() || undefined,
            points: points.value || undefined,
            replace: replace.checked ? "true" : undefined,
            format: "json",
        };
        const { headers, blob } = await transfer("class/gradebook", query, file).catch((error) => {
            throw new ApiError(error.status, withFieldNames(error.message));
        });
        filled = { name: file.name, headers, ...JSON.parse(await blob.text()) };
    };
    const fields = [
        dropArea,
        exercises.length > 1 && labelled("Exercise", exercise),
        labelled("Column", column, "The assignment’s title, if the export has several."),
        labelled("Points", points, "What a score of 100 is worth, if the export does not say."),
        element("label", {}, replace, " Replace grades that the export already holds"),
    ];
    const title = exercises.length > 1 ? "Gradebook" : `Gradebook for ${exercises[0].title}`;
    return (await showForm(title, fields, { "Fill in the grades": fill })) ? filled : null;
}

/**
 * Takes the course system's export, and gives the file to upload.
 * @param {Named[]} exercises
 * @param {File} [dropped]
 */
async function fillGradebook(exercises, dropped) {
    const filled = await askAndFill(exercises, dropped);
    if (!filled || !(await acceptsUnfinished(filled.headers))) {
        return;
    }
    const bytes = Uint8Array.from(atob(filled.file), (character) => character.charCodeAt(0));
    const save = () => saveFile(`upload-${filled.name}`, new Blob([bytes]));
    await showDialog("The file to upload is ready", (close) => [
        element("p", { class: "notes", tabindex: "0" }, withFieldNames(filled.notes.join("\n"))),
        element(
            "div",
            { class: "buttons" },
            button("Close", () => close()),
            button("Download", save, { class: "primary", autofocus: "" }),
        ),
    ]);
}

/**
 * Makes the button work, and takes an export that is dropped on the view.
 * @param {Named[]} exercises those in the view
 */
export function offerGradebook(exercises) {
    onClick("gradebook", () => fillGradebook(exercises));
    onFileDrop(byId("class"), (file) => fillGradebook(exercises, file));
}
