import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import test from "node:test";

import { assertText, press, review, sourcePath } from "./harness.mjs";
import { ask, sample } from "./server.mjs";
import { openAsStudent, resultOf, showPanel, write } from "./student_page.mjs";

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

test("the fields take what people type, and name what they cannot", async () => {
    // The reader needs no page, but Node takes the page's modules only as a bundle.
    const reader = sourcePath("judge/web/page/scripts/student/case_reader.js");
    const bundle = execFileSync("esbuild", [reader, "--bundle", "--format=esm"]);
    const { readCase } = await import(`data:text/javascript;base64,${bundle.toString("base64")}`);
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
            { name: "mask", shape: ["2 * n - 2"], type: "bool" },
            { name: "mode", shape: [], type: "choice", of: ["mean", "max", "inf"] },
            { name: "bias", shape: [2], type: "float", range: [0, 1], also: ["-inf"] },
            { name: "width", shape: [], type: "int", size: "c" },
        ],
    };
    const plain = {
        labels: "[0, 1]",
        x: "[[1, 2], [3, 4]]",
        k: "2",
        cube: "[[[0, 1]]]",
        mask: "true false",
        mode: "max",
        bias: "0 1",
        width: "2",
    };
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
        ["mask", "array([ True, False])", [true, false]],
        ["mode", "mode = 'mean'", "mean"],
        ["mode", '"max"', "max"],
        ["mode", "inf", "inf"],
        ["bias", "[-np.inf, 1]", ["-inf", 1]],
        ["bias", "[−∞, -float('inf')]", ["-inf", "-inf"]],
        ["bias", "[float('-inf'), -Infinity]", ["-inf", "-inf"]],
        ["bias", "[inf, 1]", /∞ is not between 0 and 1/],
        ["x", "[[1, 2], [3, -inf]]", /−∞ is not between -10 and 10/],
        ["x", "[[1, 2], [3, true]]", /true is not a number/],
        ["mask", "[true, 2]", /2 is not true or false/],
        ["mode", "median", /one of mean, max, inf/],
        ["width", "1.5", /not a whole number/],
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
    const outcomes = rows.map(([name, text]) => {
        const { input, problems } = readCase({ ...plain, [name]: text }, signature);
        return problems.get(name) ?? input[name];
    });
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
