import assert from "node:assert/strict";
import test from "node:test";

import { assertText, press, review } from "./harness.mjs";
import { ask, sample } from "./server.mjs";
import { codeIn, openAsStudent, resultOf, showPanel, write } from "./student_page.mjs";

const field = (page, name) => page.getByRole("textbox", { name, exact: true });

test("text that is no case gets a message beside its field, and is never sent", async (t) => {
    const { page, link } = await openAsStudent(t);
    await showPanel(page, "Your input");
    for (const [query, keys, faulty, message] of [
        ["[1,2]", "[[1,2],[]]", "keys", /keys\[1\] is empty, but query has length 2/],
        ["[1,2]", "[[1,2],[3,4", "keys", /“\]” is missing/],
        ["[1,,2]", "[[1,2]]", "query", /missing before a comma/],
        ["[[1,2],[3,4]]", "[[1,2]]", "query", /query must be a list of numbers/],
    ]) {
        await field(page, "query").fill(query);
        await field(page, "keys").fill(keys);
        await press(page, "Run");
        await assertText(page, `#argument-${faulty} + .problem`, message);
        assert.equal(
            await page.locator("[aria-invalid=true]:focus").getAttribute("id"),
            `argument-${faulty}`,
        );
        assert.equal(await page.locator("[aria-invalid=true]").count(), 1);
    }
    await review(page, "student-input");
    assert.deepEqual((await ask(link, "submissions")).submissions, []);
});

test("the fields take what people type, and name what they cannot", async (t) => {
    const { page } = await openAsStudent(t);
    await codeIn(page);
    const signature = {
        sizes: [
            { name: "n", range: [1, 3] },
            { name: "c", range: [2, 3] },
        ],
        arguments: [
            { name: "labels", shape: ["n"], type: "index", of: "c" },
            { name: "x", shape: ["n", "c"], type: "float", range: [-10, 10] },
            { name: "k", shape: [], type: "int", range: [0, 5] },
            { name: "cube", shape: [1, 1, 2], type: "float", range: [0, 1] },
        ],
    };
    const plain = { labels: "[0, 1]", x: "[[1, 2], [3, 4]]", k: "2", cube: "[[[0, 1]]]" };
    const matrix = [
        [1, 2],
        [3, 4],
    ];
    const rows = [
        ["x", "x = [[1, 2], [3, 4]]", matrix],
        ["x", "1 2\r\n3, 4\n\n", matrix],
        ["x", "[1, 2]\n[3, 4]", matrix],
        ["x", "{{1, 2}, {3, 4e0},};", matrix],
        ["x", "[[1. 2.]\n [3. 4.]]", matrix],
        ["x", "x = np.array([[1, 2], [3, 4]])", matrix],
        ["x", "vec![vec![1.0, 2.0], vec![3.0, 4.0]]", matrix],
        ["x", "new double[][] {{1, 2}, {3, 4}}", matrix],
        [
            "x",
            "((.5, −2), (+3,\u00a04))",
            [
                [0.5, -2],
                [3, 4],
            ],
        ],
        ["labels", "1 0", [1, 0]],
        ["k", " k = 5 ", 5],
        ["x", "[1, 2]", /x must be a list of rows/],
        ["x", "[[1, 2], 3]", /x must be a list of rows/],
        ["x", "[[1, 2], [3]]", /x\[1\] has length 1, but x\[0\] has length 2/],
        ["x", "[[1, 2]]", /x has length 1, but labels has length 2/],
        ["x", "[[1], [2]]", /c must be from 2 to 3/],
        ["x", "[[1, 2], [3, 4)]", /“\[” is closed by “\)”/],
        ["x", "[[1, 2], [3, 4]]]", /“\]” closes nothing/],
        ["x", "[[1, 2], [3, nan]]", /“nan” is not a number/],
        ["x", "[[1, 2], [3, 1e999]]", /“1e999” is not a number/],
        ["x", "[[1, 2], [3, 11]]", /11 is not between -10 and 10/],
        ["x", "[".repeat(100_000), /too many brackets/],
        ["x", "labels = [0, 1]", /for x, not labels/],
        ["x", " ", /Give x too/],
        ["labels", "[0, 2]", /2 is not between 0 and 1/],
        ["labels", "[, 1]", /missing before a comma/],
        ["k", "1.5", /1\.5 is not a whole number/],
        ["k", "1,5", /k must be one number/],
        ["k", "[1]", /k must be one number/],
        ["cube", "[[[0]]]", /cube\[0\]\[0\] has length 1, but must have length 2/],
    ];
    const outcomes = await page.evaluate(
        async ([signature, plain, rows]) => {
            const { readCase } = await import("/scripts/student/case_reader.js");
            return rows.map(([name, text]) => {
                const { input, problems } = readCase({ ...plain, [name]: text }, signature);
                return problems.get(name) ?? input[name];
            });
        },
        [signature, plain, rows.map(([name, text]) => [name, text])],
    );
    rows.forEach(([, text, wanted], index) =>
        wanted instanceof RegExp
            ? assert.match(String(outcomes[index]), wanted)
            : assert.deepEqual(outcomes[index], wanted, text),
    );
});

test("a counterexample leaves a way back to the typed input, and Run opens on it", async (t) => {
    const { page } = await openAsStudent(t);
    await write(page, sample("no_scaling.py"));
    await showPanel(page, "Your input");
    await field(page, "query").fill("query = [7, 8]");
    await field(page, "keys").fill("keys  = [[1, 2], [3, 4]]");
    assert.match(await resultOf(page, "Run"), /query = \[7, 8\]/);

    await resultOf(page, "Submit");
    const printed = await page.locator("#result .input").innerText();
    await press(page, "Use as my input");
    await resultOf(page, "Run");
    assert.equal(await page.locator("#result .input").innerText(), printed);
    await assertText(page, "#result [aria-pressed=true]", /Your input/);

    await page.reload();
    await showPanel(page, "Your input");
    await press(page, "Back to my earlier input");
    assert.equal(await field(page, "query").inputValue(), "query = [7, 8]");

    // The whole case, copied as the page prints it, fills both fields.
    await field(page, "keys").fill(printed);
    await field(page, "keys").press("Control+A");
    await field(page, "keys").press("Control+X");
    await field(page, "keys").press("Control+V");
    const [query, keys] = printed.split("\n").map((line) => line.split("= ")[1]);
    assert.equal(await field(page, "query").inputValue(), query);
    assert.equal(await field(page, "keys").inputValue(), keys);
});
