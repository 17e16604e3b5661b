// A term of several exercises, and exercises of other shapes than the built-in one.
import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import {
    assertText,
    eventually,
    makeWorkspace,
    openPage,
    press,
    review,
    sourcePath,
} from "./harness.mjs";
import { ask, attentionAs, sample, serveClass } from "./server.mjs";
import {
    assertCode,
    codeIn,
    openAsStudent,
    resultOf,
    showPanel,
    write,
    writeAndSave,
} from "./student_page.mjs";

const transposedLayerNorm = `import numpy as np

def layer_norm(x, gamma, beta):
    x = np.array(x).T
    return (np.array(gamma)[:,None] * (x - x.mean(0)) / np.sqrt(x.var(0) + 1e-5) + np.array(beta)[:,None])
`;

const day = 24 * 3600 * 1000;

test("a student sees her exercises with due dates, lateness and the teacher's note", async (t) => {
    const workspace = makeWorkspace(t);
    const args = [1, 2, 3].flatMap((week) =>
        attentionAs(workspace, `week-${week}`, `Week ${week}`),
    );
    const { teacher, students } = await serveClass(t, workspace, ["Student A"], { args });
    const { person } = await ask(students[0], "session");
    const now = Date.now();
    const rules = { due_at: now - day, late_penalty: 20, walkthrough_opens: "after_pass" };
    await ask(teacher, "class/rules?exercise=week-1", rules);
    await ask(teacher, "class/rules?exercise=week-2", { ...rules, walkthrough_opens: "after_due" });
    await ask(teacher, `people/${person.id}/extension?exercise=week-2`, { due_at: now + day });
    await ask(teacher, "class/rules?exercise=week-3", { opens_at: now + day });

    const page = await openPage(t, students[0]);
    const item = (title) => page.getByRole("listitem").filter({ hasText: title });
    await assertText(page, item("Week 1"), /Not started.*Was due.*Work now loses 20%/s);
    await assertText(page, item("Week 2"), /Due .*Extended for you/s);
    await assertText(page, item("Week 3"), /Opens /);
    assert.equal(await item("Week 3").getByRole("link").count(), 0);

    await page.getByRole("link", { name: "Week 1" }).click();
    await showPanel(page, "Walkthrough");
    await page.getByText("Pass every test to open").waitFor();
    assert(await page.locator("#look-anyway").isHidden());
    await writeAndSave(page, sample("correct.py"));
    assert.match(await resultOf(page, "Submit"), /Accepted\s+100 \/ 100\s+Late/);
    await showPanel(page, "Description");
    await assertText(page, "#standing", /80 \/ 100\s+Late: 20% off/);

    const note = "Seen on paper. <b>Well done</b>";
    await ask(teacher, `people/${person.id}/score?exercise=week-2`, { score: 90, note });
    await page.getByRole("link", { name: "Exercises" }).click();
    await assertText(page, item("Week 1"), /80 \/ 100\s+Late: 20% off\s+Passed/);
    await assertText(
        page,
        item("Week 2"),
        /90 \/ 100.*Your teacher set your score to 90\. Seen on paper\. <b>/s,
    );
    await review(page, "student-exercises");
    await page.setViewportSize({ width: 320, height: 640 });
    await review(page, "student-exercises-320");
    await page.setViewportSize({ width: 1366, height: 768 });

    await page.getByRole("link", { name: "Week 2" }).click();
    await assertText(page, "#standing", /Seen on paper/);
    await review(page, "student-standing");
    assert.notEqual(await codeIn(page), sample("correct.py"));
    await showPanel(page, "Walkthrough");
    await page.getByText("The walkthrough opens after").waitFor();

    await page.goto(new URL("/?exercise=week-3", students[0]).href);
    await assertText(page, "#notice", /open.*Back to the start/s);
    await review(page, "student-not-open");
    await page.goto(new URL("/?exercise=week-1", students[0]).href);
    await assertCode(page, sample("correct.py"));
});

test("a shipped exercise has a field for each argument, and names the mistake", async (t) => {
    const { students } = await serveClass(t, makeWorkspace(t), ["Student A"], {
        args: ["--exercise", "cross-entropy"],
    });
    const page = await openPage(t, students[0], { viewport: { width: 1366, height: 768 } });
    const wrong = sourcePath("solution/exercises/cross-entropy/wrong/sum-not-mean.py");
    await write(page, fs.readFileSync(wrong, "utf8"));
    assert.match(
        await resultOf(page, "Submit"),
        /Wrong answer.*not averaged.*logits = .*labels = /s,
    );
    await review(page, "student-cross-entropy");

    await press(page, "Use as my input");
    await page.getByLabel("logits").fill("0 0\n0 0");
    await page.getByLabel("labels").fill("0 2");
    await press(page, "Run");
    await assertText(page, "#argument-labels + .problem", /2 is not between 0 and 1/);
    await page.getByLabel("labels").fill("0 1");
    assert.match(await resultOf(page, "Run"), /labels = \[0, 1\].*0\.6931472\s+1\.3862944/s);
});

test("a wrong shape is said first, and the value is drawn as it was returned", async (t) => {
    const { page } = await openAsStudent(t, { args: ["--exercise", "layer-norm"] });
    await write(page, transposedLayerNorm);
    assert.match(await resultOf(page, "Submit"), /Wrong answer/);
    await showPanel(page, "Your input");
    await page.getByLabel("x", { exact: true }).fill("1 2 4\n3 5 6");
    await page.getByLabel("gamma").fill("1 1 1");
    await page.getByLabel("beta").fill("0 0 0");
    await resultOf(page, "Run");
    await assertText(
        page,
        "#result .trial >> nth=0",
        /^[^\n]*shape \(3, 2\), not .* shape \(2, 3\)/,
    );
    const shapeOf = (name) =>
        page
            .getByRole("table", { name })
            .locator("tbody tr")
            .evaluateAll((rows) => rows.map((row) => row.cells.length - 1));
    assert.deepEqual(await shapeOf("Expected: 2 × 3"), [3, 3]);
    assert.deepEqual(await shapeOf("Actual: 3 × 2"), [2, 2, 2]);
    await review(page, "student-transposed");
});

/** Serves an exercise whose function is `f(x)` in Python, where `x` has this shape. */
async function openShaped(t, { shape, result, example, body, statement = "Write f." }) {
    const workspace = makeWorkspace(t);
    const manifest = [
        'title = "Shapes"',
        'function = "f"',
        'languages = ["python", "javascript"]',
        `result = ${JSON.stringify(result)}`,
        "tolerance = 1e-3",
        'sizes = [{ name = "n", range = [1, 12] }]',
        `arguments = [{ name = "x", shape = ${JSON.stringify(shape)}, range = [-100, 100] }]`,
        `examples = [{ x = ${JSON.stringify(example)} }]`,
    ];
    workspace.write("shapes/exercise.toml", manifest.join("\n"));
    workspace.write("shapes/reference.py", `def f(x):\n    return ${body}\n`);
    workspace.write("shapes/statement.md", statement);
    const { students } = await serveClass(t, workspace, ["Student A"], {
        args: ["--exercise", "./shapes"],
    });
    const page = await openPage(t, students[0]);
    const run = async (wrongBody) => {
        await write(page, `def f(x):\n    return ${wrongBody}\n`);
        return resultOf(page, "Run");
    };
    return { page, run };
}

test("a scalar is set beside the expected one, under a statement with formulas", async (t) => {
    const statement =
        "Give $\\sum_i x_i$, or\n\n$$\\sqrt{\\frac{a}{b}}$$\n\nbut not $\\nosuchthing$.";
    const { page, run } = await openShaped(t, {
        shape: ["n"],
        result: [],
        example: [1, -4],
        body: "sum(x)",
        statement,
    });
    await page.locator("#statement .katex-display .sqrt").waitFor();
    assert.equal(await page.locator("#statement .katex").count(), 2);
    await assertText(page, "#statement x-equation", /^\\nosuchthing$/);
    const loadedFonts = () =>
        [...document.fonts].filter(({ status }) => status === "loaded").map(({ family }) => family);
    await eventually(async () =>
        assert.match(String(await page.evaluate(loadedFonts)), /KaTeX_Math/),
    );

    assert.deepEqual(await page.getByRole("tab").allInnerTexts(), [
        "Description",
        "History",
        "Result",
        "Your input",
    ]);
    assert.deepEqual(await page.locator("#language option").allTextContents(), [
        "Python",
        "JavaScript",
    ]);
    assert.match(await run("max(x)"), /x = \[1, -4\]\s+Expected\s+Actual\s+-3\.0000\s+1\.0000\s+✗/);
    await review(page, "student-scalar");
    await showPanel(page, "Your input");
    await assertText(page, "#own-input", /x\s*n numbers from -100 to 100/);
});

test("a vector's bars start at zero, on either side of it", async (t) => {
    const { page, run } = await openShaped(t, {
        shape: ["n"],
        result: ["n"],
        example: [3, -1],
        body: "x",
    });
    assert.match(
        await run("[abs(v) for v in x]"),
        /\[0\]\s+3\.0000\s+3\.0000\s+✓\s+\[1\]\s+-1\.0000\s+1\.0000\s+✗/,
    );
    const bars = await page
        .locator("#result .meter > span")
        .evaluateAll((all) => all.map(({ style }) => `${style.marginLeft} ${style.width}`));
    assert.deepEqual(bars, ["25% 75%", "25% 75%", "0% 25%", "25% 25%"]);
});

test("a matrix is a grid with its wrong cells marked, and a large one opens on them", async (t) => {
    const { page, run } = await openShaped(t, {
        shape: ["n", 2],
        result: ["n", 2],
        example: [
            [1, -2],
            [3, 4],
        ],
        body: "x",
    });
    const wrongCells = () => page.locator("#result td.bad").allInnerTexts();
    await run("[[abs(v) for v in row] for row in x]");
    assert.deepEqual(await wrongCells(), ["2.0000 ✗"]);
    assert.deepEqual(await page.locator("#result td.missed").allInnerTexts(), ["-2.0000"]);
    await review(page, "student-matrix");

    await showPanel(page, "Your input");
    await page.getByLabel("x", { exact: true }).fill(`${"1 1\n".repeat(11)}1 -7`);
    assert.match(await resultOf(page, "Run"), /part of a 12 × 2 matrix/);
    assert.deepEqual(await wrongCells(), ["7.0000 ✗"]);
    await press(page, "Show more");
    assert.equal(await page.getByRole("table", { name: "Actual" }).locator("tbody tr").count(), 12);
});

test("a result with four axes opens on its first wrong matrix", async (t) => {
    const shape = ["n", 2, 1, 2];
    const example = [
        [[[1, 2]], [[3, 4]]],
        [[[5, -6]], [[7, 8]]],
    ];
    const { page, run } = await openShaped(t, { shape, result: shape, example, body: "x" });
    await run("[[[[abs(v) for v in c] for c in b] for b in a] for a in x]");
    const choice = page.getByLabel("Matrix of result");
    assert.equal(await choice.locator("option:checked").textContent(), "result[1][0]: 1 wrong");
    assert.deepEqual(await page.locator("#result td.bad").allInnerTexts(), ["6.0000 ✗"]);
    await review(page, "student-four-axes");
    await choice.selectOption("result[0][1]: right");
    await assertText(page, page.getByRole("table", { name: "Actual" }), /3\.0000\s+4\.0000/);
});
