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

/** @param {string} text */
function wordsOf(text) {
    return plain(text).split(/[\s,]+/).filter((word) => word !== "");
}

const students = Array.from(table.tBodies, (body) => {
    const cells = Array.from(body.rows[0].cells, (cell) => cell.textContent ?? "");
    const codes = wordsOf(`${body.dataset.verdict} ${body.dataset.mistakes}`);
    // "Mary-Ann" is found by either half too.
    const words = wordsOf(cells.join(" ")).flatMap((word) => [word, ...word.split(/[^\p{L}\p{N}]+/u)]);
    return { body, cells, codes, words, name: wordsOf(cells[0]) };
});

// A verdict's code or a mistake's id finds just that, unless it is a whole word of somebody's name.
const codes = new Set([
    ...["ac", "wa", "tle", "mle", "ole", "re", "ce", "ns", "je"],
    ...students.flatMap((student) => student.codes),
]);

function filter() {
    const wanted = wordsOf(search.value);
    for (const student of students) {
        student.body.hidden = !wanted.every((word) => codes.has(word)
            ? student.codes.includes(word) || student.name.includes(word)
            : student.words.some((own) => own.startsWith(word)));
    }
    const count = students.filter(({ body }) => !body.hidden).length;
    shown.value = count === students.length ? "" : `${count} of ${students.length}`;
}

/**
 * No score sorts below 0.
 * @param {string} one
 * @param {string} other
 */
function compareScores(one, other) {
    const [a, b] = [one, other].map(parseFloat).map((score) => Number.isNaN(score) ? -1 : score);
    return a - b;
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    const column = heading.cellIndex;
    const compare = heading.classList.contains("number") ? compareScores : collator.compare;
    students.sort((a, b) => sign * compare(a.cells[column], b.cells[column]));
    table.append(...students.map(({ body }) => body));
}

for (const heading of table.rows[0].cells) {
    heading.querySelector("button")?.addEventListener("click", () => sortBy(heading));
}

/**
 * @param {HTMLTableSectionElement} body
 * @param {boolean} open
 */
function setOpen(body, open) {
    body.rows[1].hidden = !open;
    body.querySelector("button")?.setAttribute("aria-expanded", String(open));
}

for (const { body } of students) {
    body.rows[0].addEventListener("click", () => setOpen(body, body.rows[1].hidden));
}

const inFirstOrder = Array.from(table.tBodies);
for (const button of document.querySelectorAll("[data-open]")) {
    button.addEventListener("click", () => {
        const body = inFirstOrder[Number(button.getAttribute("data-open"))];
        search.value = "";
        filter();
        setOpen(body, true);
        body.querySelector("button")?.focus();
        body.rows[0].scrollIntoView();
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
