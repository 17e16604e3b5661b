// Sorts, searches and opens the rows of the class report. Each student is one <tbody>.
const table = /** @type {HTMLTableElement} */ (document.getElementById("students"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const shown = /** @type {HTMLOutputElement} */ (document.getElementById("shown"));
const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * Lowercase and without accents, so that "jose" finds "José".
 * @param {string} text
 */
function plain(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

const students = Array.from(table.tBodies, (body) => {
    const cells = Array.from(body.rows[0].cells, (cell) => cell.textContent ?? "");
    return { body, cells, text: plain(cells.join(" ")) };
});

function filter() {
    const words = plain(search.value).split(/\s+/);
    for (const { body, text } of students) {
        body.hidden = !words.every((word) => text.includes(word));
    }
    const count = students.filter(({ body }) => !body.hidden).length;
    shown.value = count === students.length ? "" : `${count} of ${students.length}`;
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const column = heading.cellIndex;
    students.sort((a, b) => sign * collator.compare(a.cells[column], b.cells[column]));
    table.append(...students.map(({ body }) => body));
}

for (const heading of table.rows[0].cells) {
    heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
}

for (const { body } of students) {
    const [summary, more] = body.rows;
    summary.addEventListener("click", () => {
        more.hidden = !more.hidden;
        summary.querySelector("button")?.setAttribute("aria-expanded", String(!more.hidden));
    });
}

for (const button of document.querySelectorAll("[data-search]")) {
    button.addEventListener("click", () => {
        search.value = button.getAttribute("data-search") ?? "";
        filter();
        search.scrollIntoView({ block: "nearest" });
    });
}

search.addEventListener("input", filter);
