import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import test from "node:test";

import {
    assertText,
    eventually,
    makeWorkspace,
    openPage,
    outOfSight,
    phone,
    press,
    review,
    screenshot,
} from "./harness.mjs";
import { ask, sample, serve } from "./server.mjs";
import { assertCode, codeIn, openAsStudent, resultOf, showPanel, write } from "./student_page.mjs";

test("a student reads, takes a hint, fails, fixes the mistake, passes and copies a solution", async (t) => {
    const { page } = await openAsStudent(t, {
        device: { viewport: { width: 1440, height: 1000 } },
    });
    await page.getByRole("heading", { name: "Pronoun Looks Back" }).waitFor();
    assert.equal(new URL(page.url()).search, "");
    assert.match(await page.locator("#statement").innerText(), /parcel.*Example 3.*Limits/s);
    assert.match(await codeIn(page), /def attentionWeights/);
    await review(page, "student-start");

    await showPanel(page, "Hints");
    await press(page, "Show hint 1 of 4");
    await page.getByText("Start by hand").waitFor();
    assert.equal(await page.locator("#hint-count").innerText(), "1/4");

    await write(page, sample("no_scaling.py"));
    await page.keyboard.press("Control+Enter");
    await assertText(page, "#result", /Wrong answer.*2 of 3 cases right.*0\.6652410.*0\.8668133/s);
    const [expected, actual] = await page
        .locator("#result .meter > span")
        .evaluateAll((bars) => bars.map((each) => parseFloat(each.style.width)));
    assert.equal((expected / actual).toFixed(3), (0.665241 / 0.8668133).toFixed(3));
    await review(page, "student-run");

    await showPanel(page, "Description");
    assert.match(
        await resultOf(page, "Submit"),
        /Wrong answer\s+0 \/ 100.*The likely mistake.*scaled.*Random\s+Wrong answer\s+0\/40/s,
    );
    await assertText(page, "#standing", /0 \/ 100/);
    await screenshot(page, "student");
    await showPanel(page, "Walkthrough");
    await page.getByText("Pass every test to open").waitFor();
    await review(page, "student-diagnosis");

    await write(page, sample("correct.py"));
    await page.keyboard.press("Control+Shift+Enter");
    await assertText(page, "#result", /Accepted\s+100 \/ 100/);
    await press(page, "Read the walkthrough");
    await page.getByRole("heading", { name: "Why sqrt(d)?" }).waitFor();
    await review(page, "student-passed");

    await page.getByRole("button", { name: "Copy" }).first().click();
    await page.getByRole("button", { name: "Copied" }).waitFor();
    await write(page, "\n");
    await page.keyboard.press("Control+A");
    await page.keyboard.press("Control+V");
    await assertCode(page, sample("correct.py"));
    await showPanel(page, "History");
    await page.locator("#history-list summary").first().click();
    await page.locator("#history").getByRole("button", { name: "Copy" }).waitFor();

    await press(page, "Dark");
    await page.reload();
    await press(page, "Shortcuts");
    assert.equal(await page.evaluate(() => document.documentElement.style.colorScheme), "dark");
    await review(page, "student-shortcuts");
});

test("on a phone, a stuck student uses the plain editor and looks anyway", async (t) => {
    const { page, link } = await openAsStudent(t, { device: phone });
    await press(page, "Code");
    await press(page, "Plain editor");
    const code = page.getByRole("textbox", { name: "Code", exact: true });
    await code.fill("# kept");
    await page.getByLabel("Language").selectOption("JavaScript");
    await code.fill(sample("overflow.js"));
    await page.getByLabel("Language").selectOption("Python");
    assert.equal(await code.inputValue(), "# kept");
    await page.getByLabel("Language").selectOption("JavaScript");
    await press(page, "Plain editor");
    assert.match(await resultOf(page, "Submit"), /60 \/ 100.*NaN/s);
    await review(page, "phone-result");

    await press(page, "Read");
    await showPanel(page, "Walkthrough");
    await press(page, "I’m stuck: look anyway");
    await review(page, "phone-dialog");
    await press(page, "Show it");
    await page.getByRole("heading", { name: "Why sqrt(d)?" }).waitFor();
    assert.equal((await ask(link, "session")).person.walkthrough, "asked");
});

test("no control is cut off, from 320 pixels up", async (t) => {
    const { page } = await openAsStudent(t, {
        device: { ...phone, viewport: { width: 320, height: 640 } },
    });
    await page.getByRole("heading", { name: "Pronoun Looks Back" }).waitFor();
    const controls = ":is(.top, .sides, .bar) :is(button, select)";
    for (const [width, height] of [
        [320, 640],
        [375, 667],
        [768, 1024],
        [870, 650],
        [1366, 650],
    ]) {
        await page.setViewportSize({ width, height });
        const sides = (await page.locator(".sides").isVisible()) ? ["Read", "Code"] : [];
        for (const side of sides) {
            await press(page, side);
            await screenshot(page, `student-${width}-${side.toLowerCase()}`);
            assert.deepEqual(await outOfSight(page, controls), [], `${width} pixels, ${side}`);
        }
        await screenshot(page, `student-${width}`);
        assert.deepEqual(await outOfSight(page, controls), [], `${width} pixels`);
    }
});

test("Tab and Shift+Tab pass through the editor, and indent only once the student edits", async (t) => {
    const { page } = await openAsStudent(t);
    const focused = () =>
        page.evaluate(() => document.activeElement.id || document.activeElement.tagName);
    const walk = async (key, goal) => {
        const visited = [];
        while (visited.length < 10 && visited.at(-1) !== goal) {
            await page.keyboard.press(key);
            visited.push(await focused());
        }
        return visited;
    };
    await write(page, "    pass");
    await page.keyboard.press("Escape");
    assert.equal(await focused(), "run");
    assert.deepEqual(await walk("Shift+Tab", "reset"), [
        "result-tab",
        "split-rows",
        "TEXTAREA",
        "reset",
    ]);
    assert.deepEqual(await walk("Tab", "split-rows"), ["TEXTAREA", "split-rows"]);
    await assertCode(page, "    pass");

    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("End");
    await page.keyboard.press("Shift+Tab");
    await assertCode(page, "pass");

    await page.getByRole("tab", { name: "Description" }).press("ArrowRight");
    await page.getByRole("tabpanel", { name: "Hints" }).waitFor();
});

test("the editor offers the server's languages, each with its colours and starter code", async (t) => {
    const { page, link } = await openAsStudent(t);
    const { languages, starter_code: starters } = await ask(link, "exercise");
    assert(languages.includes("typescript") && languages.includes("rust"));
    await codeIn(page);
    const offered = await page
        .locator("#language option")
        .evaluateAll((all) => all.map(({ value }) => value));
    assert.deepEqual(offered, languages);
    for (const language of languages) {
        await page.getByLabel("Language").selectOption({ value: language });
        await assertCode(page, starters[language]);
        await eventually(async () =>
            assert(await page.locator(".CodeMirror .cm-keyword").count(), language),
        );
    }
    for (const [language, file] of [
        ["TypeScript", "correct.ts"],
        ["Rust", "correct.rs"],
    ]) {
        await page.getByLabel("Language").selectOption(language);
        await write(page, sample(file));
        assert.match(await resultOf(page, "Run"), new RegExp(`Run passed.*${language}`, "s"));
    }
});

test("with no roster and only Node installed, the link opens the exercise in JavaScript", async (t) => {
    const workspace = makeWorkspace(t);
    const programs = path.join(workspace.root, "bin");
    fs.mkdirSync(programs);
    fs.symlinkSync(process.execPath, path.join(programs, "node"));
    const { link } = await serve(t, workspace, { env: { PATH: programs } });
    const page = await openPage(t, link);
    await write(page, sample("correct.js"));
    assert.deepEqual(await page.locator("#language option").allTextContents(), ["JavaScript"]);
    assert.match(await resultOf(page, "Run"), /Run passed/);
    assert(await page.locator("#sign-out").isHidden());
    assert(await page.locator("#views").isHidden());

    await page.locator("#file").setInputFiles(workspace.write("mine.py", sample("correct.py")));
    await assertText(page, "dialog[open]", /mine\.py is in Python, which this exercise does not take/);
    await assertCode(page, sample("correct.js"));
});
