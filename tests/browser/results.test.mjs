// When a result arrives, and what it leaves alone.
import assert from "node:assert/strict";
import test from "node:test";

import { assertText, phone, press } from "./harness.mjs";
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
