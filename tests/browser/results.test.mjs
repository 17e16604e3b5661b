import assert from "node:assert/strict";
import test from "node:test";

import { assertText, outOfSight, phone, press, review } from "./harness.mjs";
import { holdBack } from "./network.mjs";
import { ask, handIn, sample } from "./server.mjs";
import {
    append,
    openAsStudent,
    openOverNetwork,
    resultOf,
    showPanel,
    write,
} from "./student_page.mjs";

const smallLaptop = { viewport: { width: 1366, height: 650 } };

const selectedCode = (page) =>
    page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.getSelection());

test("on a small laptop, an exception and the printed text are in sight, and lead to the line", async (t) => {
    const { page } = await openAsStudent(t, { device: smallLaptop });
    await write(
        page,
        'def attentionWeights(query, keys):\n    print("<b>", len(keys))\n    return keys[9]\n',
    );
    for (const action of ["Run", "Submit"]) {
        assert.match(await resultOf(page, action), /Runtime error.*IndexError.*Printed\s+<b> \d/s);
        assert.equal(await page.locator("#result .error").count(), 1);
        assert.deepEqual(await outOfSight(page, "#result .beside .output"), []);
        assert.equal(await page.locator("#result table").count(), 0);
        await review(page, `student-exception-${action.toLowerCase()}`);
    }
    await page.getByRole("button", { name: /line 3/ }).click();
    assert.equal(await selectedCode(page), "    return keys[9]");
});

test("code below the function shows its traceback as a note, and what it printed", async (t) => {
    const { page } = await openAsStudent(t);
    await write(
        page,
        `${sample("correct.py")}\nprint("trying it")\nassert 1 + 1 == 3, "my check"\n`,
    );
    assert.match(
        await resultOf(page, "Run"),
        /Run passed.*Printed while the file loaded\s+trying it/s,
    );
    await assertText(page, "#result [role=note]", /AssertionError: my check/);
    await review(page, "student-note");
});

test("an endless loop shows its print, its line and the cases that were not run", async (t) => {
    const { page } = await openAsStudent(t, { args: ["--time-limit", "0.3"] });
    await write(
        page,
        'def attentionWeights(query, keys):\n    print("so far")\n    while True: pass\n',
    );
    const result = await resultOf(page, "Run");
    assert.match(
        result,
        /Time limit exceeded\s+0 of 3 cases right, 2 not run.*line 3.*Printed\s+so far/s,
    );
    await press(page, "Example 2: not run");
    await assertText(
        page,
        "#result",
        /not run, because Example 1 ran out of time.*query = \[0, 0\]/s,
    );
});

test("in C and C++, a crash shows its line, and a debug printf is shown as printed", async (t) => {
    const { page } = await openAsStudent(t);
    await page.getByLabel("Language").selectOption("C++");
    const lines = [
        "#include <vector>",
        "using std::vector;",
        "vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {",
        "    vector<double> s;",
        "    s[0] = query[0];",
        "    return s;",
        "}",
    ];
    await write(page, lines.join("\n"));
    assert.match(await resultOf(page, "Run"), /Runtime error/);
    await page.locator("#result .line-link").first().click();
    assert.equal(await selectedCode(page), lines[4]);

    await page.getByLabel("Language").selectOption("c");
    await write(
        page,
        sample("correct_program.c").replace(/main\(.*\{/, '$&printf("here I am\\n");'),
    );
    const result = await resultOf(page, "Run");
    assert.match(result, /Printed\s+here I am/);
    assert.match(result, /stderr|standard error/);
});

test("the latest result is there after a reload, and is marked when the code moves on", async (t) => {
    const { page, link } = await openAsStudent(t);
    await write(page, sample("no_scaling.py"));
    await resultOf(page, "Submit");
    await page.reload();
    await assertText(page, "#result", /Wrong answer\s+0 \/ 100\s+Python/);
    assert(await page.locator(".stale").isHidden());
    await append(page, "# a change");
    await assertText(page, ".stale", /Your code has changed since/);

    await page.goto(new URL("/icon.svg", link).href);
    await handIn(link, sample("overflow.js"), { language: "javascript" });
    await page.goto(new URL("/", link).href);
    await assertText(
        page,
        "#result",
        /60 \/ 100\s+JavaScript.*This result is for your JavaScript code/s,
    );
});

test("a Submit whose answer is lost is found, and counts once", async (t) => {
    const { page, link, network } = await openOverNetwork(t);
    await write(page, sample("correct.py"));
    network.rule = (request) => request === "POST /api/submissions" && "drop answer";
    await page.getByRole("button", { name: "Submit" }).dblclick();
    await assertText(page, "#result", /Reconnecting/);
    network.rule = () => {};
    await assertText(page, "#result", /Accepted/);
    assert.equal((await ask(link, "submissions")).submissions.length, 1);
});

test("an arriving result leaves the focus, the panel and the open History entry alone", async (t) => {
    const { page, link, network } = await openOverNetwork(t);
    await handIn(link, sample("no_scaling.py"));
    await write(page, sample("correct.py"));
    const release = holdBack(network, /wait=/);
    await press(page, "Submit");
    await showPanel(page, "History");
    await page.locator("#history-list summary", { hasText: "Wrong answer" }).click();
    await showPanel(page, "Your input");
    await page.getByLabel("query").fill("[1");
    release();

    await page.locator("#result-tab.news").waitFor();
    await assertText(page, "#history-list", /Accepted.*Wrong answer.*The likely mistake/s);
    await page.keyboard.type("]");
    assert.equal(await page.getByLabel("query").inputValue(), "[1]");
    assert.match(await page.locator("#announcer").textContent(), /Accepted\. 100/);
});

test("on a phone, a result leaves the statement in sight, and each side keeps its place", async (t) => {
    const { page, network } = await openOverNetwork(t, phone);
    const heading = page.getByRole("heading", { name: "Example 3" });
    await heading.evaluate((each) => each.scrollIntoView());
    const { y } = await heading.boundingBox();
    await showPanel(page, "History");
    await press(page, "Code");
    const release = holdBack(network, /wait=/);
    await press(page, "Run");
    await press(page, "Read");
    await showPanel(page, "Description");
    release();

    await page.locator("#side-code.news").waitFor();
    assert.equal((await heading.boundingBox()).y, y);
    await page.locator("#side-code").click();
    await page.locator("#result .result").waitFor();
    assert.equal(await page.locator(".news").count(), 0);
});
