import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import path from "node:path";
import test from "node:test";

import { inFirefox, launchWithProfile } from "./browsers.mjs";
import {
    assertText,
    eventually,
    makeWorkspace,
    openPage,
    openTab,
    press,
    review,
} from "./harness.mjs";
import { holdBack } from "./network.mjs";
import { ask, serveClass } from "./server.mjs";
import {
    assertCode,
    assertSignedOut,
    codeIn,
    openAsStudent,
    openOverNetwork,
    signOut,
    stored,
    write,
    writeAndSave,
} from "./student_page.mjs";

const tokenOf = (link) => new URL(link).searchParams.get("token");

/** A tab finds out by itself that its link was replaced, at the latest when the student returns. */
async function assertLocksOnReturn(tab) {
    await eventually(() => tab.evaluate(() => dispatchEvent(new Event("focus"))));
    await tab.getByRole("heading", { name: "Your link has been replaced" }).waitFor();
}

test("Sign out ends every tab of that link, and neither Back nor a reload reopens it", async (t) => {
    const { page, students } = await openAsStudent(t);
    await writeAndSave(page, "# A's code");
    const open = await openTab(page, students[0]);
    await assertCode(open, "# A's code");
    // This tab is elsewhere at the time, so it hears nothing.
    const away = await openTab(page, students[0]);
    await assertCode(away, "# A's code");
    await away.goto(new URL("/icon.svg", students[0]).href);

    await page.goto(new URL("/?exercises", students[0]).href);
    await signOut(page);
    await review(page, "signed-out");
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).margin), "0px");
    await assertSignedOut(open);
    assert.doesNotMatch(await stored(page), new RegExp(`A's code|${tokenOf(students[0])}`));
    await page.evaluate(() => history.back());
    await page.getByRole("heading", { name: "Open your private link" }).waitFor();

    await page.goto(students[1]);
    await assertText(page, "#who", /Student B/);
    assert.doesNotMatch(await codeIn(page), /A's code/);
    await open.reload();
    await assertSignedOut(open);
    await away.evaluate(() => history.back());
    await assertSignedOut(away);
});

test("a teacher who opens a student's link and replaces it is still the teacher", async (t) => {
    const { teacher, students } = await serveClass(t, makeWorkspace(t), ["Student A"]);
    const page = await openPage(t, teacher);
    await assertText(page, "#students-title", /1 student/);
    const tab = await openTab(page, students[0]);
    await assertText(tab, "#who", /Student A/);

    // A tab that is opened from the teacher's view is the teacher's.
    await page.bringToFront();
    await page.getByRole("heading", { name: "1 student" }).click();
    const opened = await openTab(page, new URL("/?exercises", teacher).href);
    await assertText(opened, "#views:visible", /Class/);
    await opened.close();

    await page.bringToFront();
    await press(page, "Student A");
    await press(page, "Replace link");
    await press(page, "Replace");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    await page.reload();
    await assertText(page, "#students-title", /1 student/);

    await assertLocksOnReturn(tab);
    await tab.goto(students[0]);
    await assertText(tab, "main", /replaced/);
    await tab.goto(link);
    await assertText(tab, "#who", /Student A/);

    await page.bringToFront();
    await press(page, "Replace my own link");
    await press(page, "Replace");
    const own = await page.getByLabel("Link", { exact: true }).inputValue();
    await press(page, "Close");
    await eventually(async () => assert.match(await stored(page), new RegExp(tokenOf(own))));
    await assertText(page, "#live", /Live/);
});

test("Sign out does not wait for a server that hangs", async (t) => {
    const { page, link, network } = await openOverNetwork(t);
    await codeIn(page);
    const release = holdBack(network, /./);
    await write(page, "# never saved");
    // A browser that is waiting for the next page may answer no questions, so the page reports.
    await page.evaluate(() => {
        const leaving = document.getElementById("leaving");
        const report = () => {
            const shown = [...document.body.children].filter((each) => each.checkVisibility());
            const storage = JSON.stringify([{ ...localStorage }, { ...sessionStorage }]);
            console.log(`${shown.map((each) => each.textContent)} ${storage}`);
        };
        new MutationObserver(report).observe(leaving, { attributes: true });
    });
    let atSignOut = "";
    page.on("console", (message) => (atSignOut ||= message.text()));
    await press(page, "Sign out");
    await assertText(page, "dialog[open]", /have not reached the server/);
    assert.equal(await page.locator("#saved").textContent(), "Saving…");
    await page
        .getByRole("dialog")
        .getByRole("button", { name: "Sign out" })
        .click({ noWaitAfter: true });
    await eventually(() => assert.match(atSignOut, /^Signed out\. \[/));
    assert.doesNotMatch(atSignOut, new RegExp(`never saved|${tokenOf(link)}`));
    release();
    await assertSignedOut(page);
});

test("what was typed as a link was replaced is there under the new link", async (t) => {
    const { page, teacher, link, network } = await openOverNetwork(t);
    const { person } = await ask(link, "session");
    await writeAndSave(page, "# before");
    network.rule = () => "drop request";
    await write(page, "# after");
    const { link: renewed } = await ask(teacher, `people/${person.id}/link`, {});
    network.rule = () => {};
    await assertLocksOnReturn(page);
    await page.goto(new URL(`/?token=${tokenOf(renewed)}`, network.link).href);
    await assertCode(page, "# after");
});

// Both browsers keep a row for every address. They list and suggest only those that are not hidden.
const offeredAddresses = inFirefox
    ? ["places.sqlite", "SELECT url FROM moz_places WHERE NOT hidden"]
    : ["Default/History", "SELECT url FROM urls WHERE NOT hidden"];

test("the history of a real profile does not offer the link", async (t) => {
    const workspace = makeWorkspace(t);
    const { students } = await serveClass(t, workspace, ["Student A"]);
    const profile = path.join(workspace.root, "profile");
    const browser = await launchWithProfile(profile);
    try {
        const page = await browser.newPage();
        await page.goto(students[0]);
        await assertText(page, "#who", /Student A/);
        await signOut(page);
        await page.goto(new URL("/icon.svg", students[0]).href);
    } finally {
        await browser.close();
    }
    const [file, query] = offeredAddresses;
    const script = "import sqlite3, sys; print(*sqlite3.connect(sys.argv[1]).execute(sys.argv[2]))";
    const offered = execFileSync("python3", ["-c", script, path.join(profile, file), query], {
        encoding: "utf8",
    });
    assert.match(offered, /127\.0\.0\.1/, "the profile keeps no history at all");
    assert.doesNotMatch(offered, new RegExp(tokenOf(students[0])));
});
