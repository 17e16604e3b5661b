// Exercises with parts, for the student and for the teacher.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
    assertText,
    makeWorkspace,
    openPage,
    outOfSight,
    press,
    review,
    screenshot,
    smallLaptop,
    sourcePath,
} from "./harness.mjs";
import { handIn, serveClass } from "./server.mjs";
import {
    assertCode,
    codeIn,
    openAsStudent,
    resultOf,
    selectedCode,
    showPanel,
    write,
} from "./student_page.mjs";

const transformerFile = (name) =>
    fs.readFileSync(sourcePath(`solution/exercises/transformer/${name}`), "utf8");

const field = (page, name) => page.getByRole("textbox", { name, exact: true });
const choosePart = (page, name) => page.getByLabel("Part to run").selectOption(name);

test("a student takes transformer from the starter to 100", async (t) => {
    const { page } = await openAsStudent(t, {
        args: ["--exercise", "transformer"],
        device: smallLaptop,
    });
    await assertText(page, "#part-list", /softmax.*%.*scipy.*attention.*adamw_step/s);
    assert.match(await resultOf(page, "Run"), /0 of 8 parts right.*softmax.*NotImplementedError/s);
    await page.locator("#result .line-link").last().click();
    assert.equal(await selectedCode(page), "    raise NotImplementedError");

    const solved = transformerFile("reference.py");
    await write(page, solved + transformerFile("wrong/layer_norm/gamma-applied-last.py"));
    await choosePart(page, "softmax");
    await showPanel(page, "Your input");
    await field(page, "x").fill("0 -inf 0");
    assert.match(
        await resultOf(page, "Run"),
        /Run passed.*x = \[\[0, −∞, 0\]\].*0\.50+\s+0\.0+\s+0\.50+/s,
    );

    await choosePart(page, "attention");
    await showPanel(page, "Your input");
    await press(page, "Copy example 1");
    await field(page, "mask").fill("True False False\nFalse False True");
    assert.match(
        await resultOf(page, "Run"),
        /mask = \[\[true, false, false\], .*out right.*weights right/s,
    );

    await choosePart(page, "feed_forward");
    await showPanel(page, "Your input");
    await press(page, "Copy example 1");
    await field(page, "activation").fill("gelu");
    await review(page, "homework-input");
    assert.match(await resultOf(page, "Run"), /Run passed.*activation = "gelu"/s);

    assert.match(
        await resultOf(page, "Submit"),
        /Wrong answer.*layer_norm\s*Wrong answer.*multiplies by gamma.*softmax\s*Passed/s,
    );
    const members = await page.locator("#result .member > summary").allInnerTexts();
    assert.match(members.join(), /^dbeta right,dgamma right,dx \d+ wrong,out right$/);
    assert(await page.locator("#result .member[open] td.bad").count());
    assert.deepEqual(await outOfSight(page, "#result .diagnosis p >> nth=0"), []);
    await review(page, "homework-result");
    await press(page, "Use as my input");
    assert.equal(await page.getByLabel("Part to run").inputValue(), "layer_norm");
    assert.match(await resultOf(page, "Run"), /Wrong answer.*✗ Your input/s);

    await write(page, solved);
    assert.match(await resultOf(page, "Submit"), /Accepted\s+100 \/ 100/);
    await page.setViewportSize({ width: 320, height: 640 });
    await press(page, "Run");
    await screenshot(page, "homework-320");
    assert.deepEqual(await outOfSight(page, "#console .bar :is(button, select)"), []);
});

const mean = "def mean(x):\n    return sum(x) / len(x)\n";
const ends = 'def ends(x):\n    return {"low": min(x), "high": max(x), "note": None}\n';

/** Serves a homework of two parts, in a package whose other module the course gives. */
function serveStatistics(t, workspace, roster) {
    const manifest = [
        'module = "course.summary"',
        'arrays = "lists"',
        'forbid = ["statistics"]',
        'sizes = [{ name = "n", range = [1, 9] }]',
        'arguments = [{ name = "x", shape = ["n"], range = [-9, 9] }]',
        ...["mean", "ends"].map(
            (name) => `[[parts]]\nfunction = "${name}"\nexamples = [{ x = [1, 5] }]`,
        ),
    ];
    workspace.write("summary/exercise.toml", manifest.join("\n"));
    workspace.write("summary/reference/course/summary.py", mean + ends);
    workspace.write("summary/given/course/__init__.py", "");
    return serveClass(t, workspace, roster, { args: ["--exercise", "./summary"] });
}

test("a tree of files is uploaded as a zip, and the editor serves a single file", async (t) => {
    const workspace = makeWorkspace(t);
    const { students } = await serveStatistics(t, workspace, ["Student A"]);
    workspace.write("work/course/summary.py", `from .helpers import mean\n${ends}`);
    workspace.write("work/course/helpers.py", mean);
    execFileSync("python3", ["-m", "zipfile", "-c", "work.zip", "work"], workspace.options);

    const page = await openPage(t, students[0]);
    await write(page, `${ends}def mean(x):\n    return x[9]\n`);
    await resultOf(page, "Run");
    await page.getByRole("button", { name: /line 4/ }).click();
    assert.equal(await selectedCode(page), "    return x[9]");

    const draft = `${mean}def ends(x):\n    return {"low": [min(x)], "top": max(x), "note": None}\n`;
    await write(page, draft);
    assert.match(await resultOf(page, "Run"), /1 of 2 parts right/);
    assert.deepEqual((await page.locator("#result .member > summary").allInnerTexts()).sort(), [
        "high missing",
        "low wrong shape",
        "note right",
        "top not expected",
    ]);
    await review(page, "homework-members");

    await page.locator("#file").setInputFiles(path.join(workspace.root, "work.zip"));
    await assertText(page, ".zip", /work\.zip has 2 files.*summary\.py.*helpers\.py/s);
    assert(await page.locator("#editor").isHidden());
    assert.match(await resultOf(page, "Submit"), /Accepted\s+100 \/ 100/);
    assert(await page.locator(".stale").isHidden());
    await review(page, "homework-zip");
    await press(page, "Back to the editor");
    await assertCode(page, draft);
    await assertText(page, ".stale", /for a zip/);

    await page.reload();
    await codeIn(page);
    await showPanel(page, "History");
    await page.locator("#history-list summary").first().click();
    await page.locator("#history").getByText("helpers.py").click();
    await assertText(page, "#history .code", /def mean/);
    await press(page, "Use this zip");
    assert.match(await resultOf(page, "Run"), /Run passed\s+2 of 2 parts right/);
});

test("a teacher sees students against parts, forbidden calls and the same wrong answers", async (t) => {
    const roster = ["Student A", "Student B", "Student C", "Student D", "Student E"];
    const { teacher, students } = await serveStatistics(t, makeWorkspace(t), roster);
    const short = `def mean(x):\n    return sum(x)\n${ends}`;
    await handIn(students[0], mean + ends);
    await handIn(students[1], `# A longer way to the same answers\n${short}`);
    await handIn(students[2], short);
    await handIn(
        students[3],
        `from statistics import fmean as f\ndef mean(x):\n    return f(x)\n${ends}`,
    );

    const page = await openPage(t, teacher);
    await assertText(page, "#student-columns", /Status\s+mean\s+ends/);
    const scores = await page.locator(".part-score").allInnerTexts();
    assert.deepEqual(
        [...scores.slice(0, 2), ...scores.slice(6)],
        ["100", "100", "0", "100", "–", "–"],
    );
    await assertText(
        page,
        "#part-mean-list",
        /mean\s+Mean [\d.]+, 1 passed\s+ends\s+Mean 100, 4 passed/,
    );
    await assertText(
        page,
        "#review",
        /Forbidden call · 1 student · statistics in mean\s+Student D/,
    );
    await assertText(
        page,
        "#same-answers-list",
        /^mean No name yet · 2 students.*times n.*Student B\s+Student C\s+Shortest solution$/s,
    );
    await review(page, "teacher-homework");
    await press(page, "Shortest solution");
    await assertText(page, "dialog[open]", /wrong\/mean\/NAME\.py.*def mean/s);
    assert.equal(await page.locator("dialog .code").textContent(), short);
    await review(page, "teacher-shortest");
    await press(page, "Close");

    await press(page.locator("#same-answers"), "Student C");
    await page.locator(".drawer summary").click();
    await assertText(page, ".drawer .diagnosis", /clue.*times n/is);

    await page.goto(students[3]);
    await assertText(page, "#result", /mean\s*Forbidden call.*line 3/s);
    await page.goto(students[1]);
    await assertText(page, "#result .diagnosis", /clue.*times n/is);
});
