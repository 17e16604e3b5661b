// When a result arrives, and what it leaves alone.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import test from "node:test";

import {
    assertText,
    eventually,
    makeWorkspace,
    openPage,
    phone,
    press,
    review,
    sourcePath,
} from "./harness.mjs";
import { holdBack } from "./network.mjs";
import { ask, attentionAs, handIn, sample, serveClass } from "./server.mjs";
import {
    append,
    openAsStudent,
    openOverNetwork,
    resultOf,
    showPanel,
    stored,
    write,
} from "./student_page.mjs";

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

test("results that version 0.2.0 stored open whole", async (t) => {
    const workspace = makeWorkspace(t);
    const script = fs
        .readFileSync(sourcePath("tests/store/version_2.sql"), "utf8")
        .replaceAll("{id}", "INTEGER PRIMARY KEY AUTOINCREMENT")
        .replaceAll("{bytes}", "BLOB")
        .replace(/\{\{|\}\}/g, (braces) => braces[0]);
    const load = "import sqlite3, sys; sqlite3.connect('old.db').executescript(sys.stdin.read())";
    execFileSync("python3", ["-c", load], { ...workspace.options, input: script });
    const roster = [
        "name,id",
        "Student Öne,1001",
        "Student Two,1002",
        "Student Tow,1003",
        "Student Four,1004",
    ];
    const { students } = await serveClass(t, workspace, roster, {
        args: ["--database", "sqlite:old.db"],
    });
    const page = await openPage(t, students[0]);
    await assertText(
        page,
        "#result",
        /Wrong answer.*The likely mistake.*query = .*Expected\s+Actual/s,
    );
    assert.equal(await page.locator("#result").getByRole("img", { name: "wrong" }).count(), 2);
    await showPanel(page, "History");
    await page.locator("#history-list summary", { hasText: "Counts" }).click();
    await assertText(page, "#history-list", /60 \/ 100.*The likely mistake.*overflows.*def /s);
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

test("a Submit that never arrived gives a prompt on leaving, and a notice on return", async (t) => {
    const workspace = makeWorkspace(t);
    const args = [1, 2].flatMap((week) => attentionAs(workspace, `week-${week}`, `Week ${week}`));
    const { students, port, kill } = await serveClass(t, workspace, ["Student A"], { args });
    const page = await openPage(t, students[0]);
    const asksBeforeLeaving = () =>
        page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await page.getByRole("link", { name: "Week 2" }).click();
    await write(page, sample("correct.py"));
    assert(!(await asksBeforeLeaving()));
    await kill();
    await press(page, "Submit");
    await assertText(page, "#result", /Reconnecting/);
    assert(await asksBeforeLeaving());
    const later = await page.context().newPage();
    await page.close();

    await serveClass(t, workspace, ["Student A"], { args, port });
    await later.goto(students[0]);
    await assertText(later, "#exercise-list li:last-child", /Your Submit of .* was not received/);
    await later.getByRole("link", { name: "Week 2" }).click();
    await assertText(later, "#unsent:visible", /was not received/);
    await review(later, "student-unsent");
    assert.match(await resultOf(later, "Submit"), /Accepted/);
    await later.reload();
    await assertText(later, "#result", /Accepted/);
    assert(await later.locator("#unsent").isHidden());
});

test("a Run during a Submit leaves both results within reach", async (t) => {
    const { page, network } = await openOverNetwork(t);
    await write(page, sample("overflow.py"));
    const release = holdBack(network, /submissions\/1\?wait=/);
    await press(page, "Submit");
    await eventually(async () => assert.match(await stored(page), /^(?!.*unsent)/));
    assert.match(await resultOf(page, "Run"), /2 of 3 cases right/);
    await assertText(page, ".other-result", /Your Submit: Running/);
    release();
    await assertText(page, "#result", /Your Submit: Runtime error, 60 \/ 100.*2 of 3 cases/s);
    await review(page, "student-both");
    assert.match(await resultOf(page, "Show the Submit"), /60 \/ 100.*OverflowError/s);
    assert.match(await resultOf(page, "Show the Run"), /2 of 3 cases right/);
    await resultOf(page, "Run");
    assert(await page.locator(".other-result").isHidden());
});

test("under a penalty, the result and History say which attempt counts", async (t) => {
    const { page, link, teacher } = await openAsStudent(t);
    const { submitted_at } = await handIn(link, sample("overflow.py"));
    await ask(teacher, "class/rules", { due_at: submitted_at, late_penalty: 50 });
    await write(page, sample("correct.py"));
    await press(page, "Submit");
    await assertText(page, "#result", /100 \/ 100.*100, less 50%, is 50, so your 60 counts/s);
    await assertText(page, "#standing", /60 \/ 100/);
    await showPanel(page, "History");
    const attempts = /^Accepted\s+Late: 50% off\s+50\s.*Runtime error\s+Counts\s+60\s/s;
    await assertText(page, "#history-list", attempts);
    await review(page, "student-penalty");

    await page.goto(teacher);
    await press(page, "Student A");
    await assertText(page, ".drawer .history", attempts);
    await page.locator(".drawer summary").first().click();
    await assertText(page, ".drawer", /100, less 50%, is 50, so the 60 counts/);
    await ask(teacher, "class/rules", { late_penalty: 20 });
    await assertText(page, ".drawer .history", /Counts\s+80\s.*100, less 20%, is 80\./s);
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

    await page.locator("#result-tab.unread").waitFor();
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

    await page.locator("#side-code.unread").waitFor();
    assert.equal((await heading.boundingBox()).y, y);
    await page.locator("#side-code").click();
    await page.locator("#result .result").waitFor();
    assert.equal(await page.locator(".unread").count(), 0);
});
