import assert from "node:assert/strict";
import test from "node:test";

import { assertAccessible, makeWorkspace, openPage, phone, screenshot } from "./harness.mjs";
import { callApi, sample, serveClass } from "./server.mjs";

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const openTab = (page, name) => page.getByRole("tab", { name }).click();
const codeIn = (page) =>
    page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.getValue());

async function write(page, source) {
    await page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.focus());
    await page.keyboard.press("Control+A");
    await page.keyboard.insertText(source);
    await page.waitForFunction(
        (text) => document.querySelector(".CodeMirror").CodeMirror.getValue() === text,
        source,
    );
}

async function resultAfter(page, action) {
    await action;
    await page.locator("#result .result").waitFor();
    return page.locator("#result").innerText();
}

async function review(page, name) {
    await screenshot(page, name);
    await assertAccessible(page);
}

test("a student reads, takes a hint, fails, fixes the mistake and passes", async (t) => {
    const { students } = await serveClass(t, makeWorkspace(t), ["Sample Student"]);
    const page = await openPage(t, students[0], { viewport: { width: 1440, height: 1000 } });

    await page.getByRole("heading", { name: "Pronoun Looks Back" }).waitFor();
    assert.equal(new URL(page.url()).search, "");
    assert.match(await page.locator("#statement").innerText(), /parcel.*Example 3.*Limits/s);
    assert.match(await codeIn(page), /def attentionWeights/);
    await review(page, "student-start");

    await openTab(page, "Hints");
    await press(page, "Show hint 1 of 4");
    await page.getByText("Start by hand").waitFor();
    assert.equal(await page.locator("#hint-count").innerText(), "1/4");

    await write(
        page,
        sample("no_scaling.py").replace(/(def attention.*\n)/, '$1    print("<b>", len(keys))\n'),
    );
    const run = await resultAfter(page, page.keyboard.press("Control+Enter"));
    assert.match(run, /Wrong answer.*2 of 3 cases right.*0\.6652410.*0\.8668133.*Printed\s+<b> 3/s);
    const bar = await page
        .locator("#result .meter > span")
        .first()
        .evaluate((each) => each.style.width);
    assert.match(bar, /^66\.52/);
    await review(page, "student-run");

    await openTab(page, "Description");
    await write(page, sample("no_scaling.py"));
    const wrong = await resultAfter(page, press(page, "Submit"));
    assert.match(
        wrong,
        /Wrong answer\s+0 \/ 100.*Random\s+Wrong answer\s+0\/40.*The likely mistake.*scaled/s,
    );
    await review(page, "student-diagnosis");
    await press(page, "Use as my input");
    const query = await page.getByLabel("query").inputValue();
    assert(wrong.includes(`query = ${query}`));

    await openTab(page, "Walkthrough");
    await page.getByText("Pass every test to open").waitFor();
    await review(page, "student-locked");

    await write(page, sample("correct.py"));
    await page.reload();
    assert.equal(await codeIn(page), sample("correct.py"));
    assert.equal(await page.locator("#hint-count").innerText(), "1/4");
    const fixed = await resultAfter(page, press(page, "Run"));
    assert.match(fixed, /Run passed\s+4 of 4/);
    assert(fixed.includes(`query = ${query}`));

    assert.match(
        await resultAfter(page, page.keyboard.press("Control+Shift+Enter")),
        /Accepted\s+100 \/ 100/,
    );
    await press(page, "Read the walkthrough");
    await page.getByRole("heading", { name: "Why sqrt(d)?" }).waitFor();
    assert.equal(
        await page.locator("#walkthrough .code").first().textContent(),
        sample("correct.py"),
    );
    await press(page, "Dark");
    await review(page, "student-passed-dark");

    await openTab(page, "History");
    await page.locator("#history summary").nth(2).click();
    await page.getByRole("button", { name: "Load into the editor" }).waitFor();
    await review(page, "student-history-dark");
    await press(page, "Load into the editor");
    await press(page, "Replace");
    await page.getByText("Draft saved").waitFor();
    assert.equal(await codeIn(page), sample("no_scaling.py"));
});

test("on a phone, in the dark, a stuck student types an input and looks anyway", async (t) => {
    const { students } = await serveClass(t, makeWorkspace(t), ["Sample Student"]);
    const page = await openPage(t, students[0], { ...phone, colorScheme: "dark" });
    await page.getByRole("heading", { name: "Pronoun Looks Back" }).waitFor();
    await review(page, "phone-read");

    await press(page, "Code");
    await press(page, "Plain editor");
    await page.getByLabel("Code", { exact: true }).fill("# kept");
    await page.getByLabel("Language").selectOption("JavaScript");
    await page.getByLabel("Code", { exact: true }).fill(sample("overflow.js"));
    await page.getByLabel("Language").selectOption("Python");
    assert.equal(await page.getByLabel("Code", { exact: true }).inputValue(), "# kept");
    await page.getByLabel("Language").selectOption("JavaScript");
    await press(page, "Plain editor");

    await openTab(page, "Your input");
    await page.getByLabel("query").fill("(.5, −2)");
    await page.getByLabel("keys").fill("1 2\n3 x");
    await press(page, "Run");
    await page.getByText("“x” in the keys is not a number").waitFor();
    await review(page, "phone-input");
    await page.getByLabel("keys").fill("{{1, 2}, {3, 4e0},}");
    await resultAfter(page, press(page, "Run"));
    await press(page, "Your input: right");
    await page.getByText("keys  = [[1, 2], [3, 4]]").waitFor();
    assert.match(await resultAfter(page, press(page, "Submit")), /60 \/ 100.*NaN/s);
    await review(page, "phone-result");

    await press(page, "Read");
    await openTab(page, "Walkthrough");
    await press(page, "I’m stuck: look anyway");
    await press(page, "Show it");
    await page.getByRole("heading", { name: "Why sqrt(d)?" }).waitFor();
    await review(page, "phone-walkthrough");
    assert.equal(
        (await (await callApi(students[0], "session")).json()).person.walkthrough,
        "asked",
    );
});

test("the keyboard reaches everything, and a result survives a reload and a restart", async (t) => {
    const workspace = makeWorkspace(t);
    const { students, kill } = await serveClass(t, workspace, ["One", "Two"], {
        args: ["--no-workers"],
    });
    const page = await openPage(t, students[0]);

    await page.getByRole("tab", { name: "Description" }).press("ArrowRight");
    await page.getByRole("tabpanel", { name: "Hints" }).waitFor();
    await write(page, sample("correct.py"));
    await page.keyboard.press("Escape");
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await page.getByText("Waiting for a free judge").waitFor();

    const otherTab = await page.context().newPage();
    await otherTab.goto(students[1]);
    assert.doesNotMatch(await codeIn(otherTab), /largest/);
    await page.reload();
    await page.locator(".waiting").waitFor();
    assert.equal(await page.locator("#who").innerText(), "One");

    await kill();
    await page.getByText("Reconnecting").waitFor();
    await serveClass(t, workspace, ["One", "Two"], { port: new URL(page.url()).port });
    assert.match(await resultAfter(page), /Accepted/);
    assert.match(await page.locator("#announcer").textContent(), /Accepted\. 100/);

    await press(page, "Sign out");
    await page.getByRole("dialog").getByRole("button", { name: "Sign out" }).click();
    await page.getByText("Open your private link").waitFor();
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /largest|token/);
});
