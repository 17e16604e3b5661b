// Files that the reader drops on the page, or takes from it.

/**
 * @param {HTMLElement} area
 * @param {(file: File) => unknown} onFile
 */
export function onFileDrop(area, onFile) {
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
        const handle = (/** @type {DragEvent} */ event) => {
            if (event.dataTransfer?.types.includes("Files")) {
                // Otherwise the browser leaves for the file, or the editor pastes it in.
                event.preventDefault();
                event.stopPropagation();
                const [file] = event.dataTransfer.files;
                if (type === "drop" && file) {
                    onFile(file);
                }
            }
        };
        area.addEventListener(type, handle, { capture: true });
    }
}

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function saveFile(name, contents) {
    const millisecondsToStart = 60_000;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(contents);
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), millisecondsToStart);
}
