import assert from "node:assert/strict";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";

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
import { ask, attentionAs, handIn, sample, serveClass } from "./server.mjs";
import {
    append,
    assertCode,
    codeIn,
    openAsStudent,
    openOverNetwork,
    showPanel,
    signOut,
    stored,
    write,
    writeAndSave,
} from "./student_page.mjs";

const serverDraft = async (link) => (await ask(link, "drafts?exercise=attention")).drafts.python;

const assertServerDraft = (link, source) =>
    eventually(async () => assert.equal((await serverDraft(link)).source, source));

test("tabs share one draft, and it follows the student to another device with her hints", async (t) => {
    const { page, link } = await openAsStudent(t);
    await writeAndSave(page, "# first tab");
    const second = await openTab(page, link);
    await assertCode(second, "# first tab");
    await write(second, "# second tab");
    await assertCode(page, "# second tab");
    await append(page, " ");
    await assertCode(second, "# second tab ");
    await assertServerDraft(link, "# second tab ");

    await page.getByLabel("Language").selectOption("Java");
    await writeAndSave(page, "// the latest");
    const device = await openPage(t, link);
    await assertCode(device, "// the latest");

    await showPanel(page, "Hints");
    await press(page, "Show hint 1 of 4");
    await page.getByRole("heading", { name: "Hint 1" }).waitFor();
    await writeAndSave(page, "// later still");
    await showPanel(device, "Hints");
    await device.getByRole("heading", { name: "Hint 1" }).waitFor();
    await assertCode(device, "// later still");
    assert(await device.locator("#replaced").isHidden());

    // What was written on one device can be had back there, after the other has replaced it.
    await writeAndSave(device, "// a slip");
    await showPanel(page, "History");
    await assertCode(page, "// a slip");
    await assertText(second, "#replaced", /another device.*Undo/s);
    await press(page, "Undo");
    await assertCode(page, "// later still");
});

test("of two devices' drafts the newest stays, and the other can be chosen", async (t) => {
    const { page, link, network } = await openOverNetwork(t);
    const writeOnPhone = async (source) => {
        const { version } = await serverDraft(link);
        await ask(link, "drafts", { language: "python", source, version });
    };
    // Which text is newer must not depend on this laptop's clock, which is an hour slow.
    await page.addInitScript(() => {
        const { now } = Date;
        Date.now = () => now() - 3600_000;
    });
    const reloaded = performance.now();
    await page.reload();
    await writeAndSave(page, "# old");

    let reconnect = holdBack(network, /drafts/);
    await writeOnPhone("# from the phone");
    // The laptop knows the server's time only to within the time that its page took to load.
    await pause(performance.now() - reloaded);
    await write(page, "# later, offline");
    reconnect();
    await assertServerDraft(link, "# later, offline");
    await assertCode(page, "# later, offline");
    await assertText(page, "#replaced", /newer text replaced a draft from another device/);
    await press(page, "Undo");
    await assertCode(page, "# from the phone");
    await assertServerDraft(link, "# from the phone");
    await assertText(page, "#saved", /Draft saved/);

    reconnect = holdBack(network, /drafts/);
    await write(page, "# earlier, offline");
    await writeOnPhone("# from the phone again");
    reconnect();
    await assertCode(page, "# from the phone again");
    await assertText(page, "#replaced", /another device replaced your draft/);
    await assertServerDraft(link, "# from the phone again");
    await press(page, "Undo");
    await assertCode(page, "# earlier, offline");
    await assertServerDraft(link, "# earlier, offline");
});

test("a draft that an attempt has replaced outlasts Sign out, on any device", async (t) => {
    const { page, link } = await openAsStudent(t);
    await handIn(link, sample("no_scaling.py"));
    await writeAndSave(page, "# an hour's work");
    await showPanel(page, "History");
    await page.locator("#history-list summary").click();
    await press(page, "Load into the editor");
    await assertText(page, "#saved", /Draft saved/);
    await signOut(page);
    assert.doesNotMatch(await stored(page), /hour's work/);

    await page.goto(link);
    await showPanel(page, "History");
    await page.getByText("Earlier drafts", { exact: true }).click();
    await page.getByText("An attempt from History replaced your draft.").click();
    await press(page, "Load into the editor");
    await assertCode(page, "# an hour's work");
});

test("a draft survives lost answers, an outage and a reload, and says where it is", async (t) => {
    const { page, link, network } = await openOverNetwork(t);
    network.rule = (request) => request.startsWith("POST /api/drafts") && "drop answer";
    await write(page, "# arrived, though the page cannot know");
    await assertText(page, "#saved", /Saved in this browser only/);
    await append(page, "\n# and more");
    await page.reload();
    await assertCode(page, "# arrived, though the page cannot know\n# and more");

    await press(page, "Sign out");
    await assertText(page, "dialog[open]", /have not reached the server, and will be lost/);
    await press(page, "Cancel");

    network.rule = () => {};
    await assertText(page, "#saved", /Draft saved/);
    await assertServerDraft(link, "# arrived, though the page cannot know\n# and more");
    assert(await page.locator("#replaced").isHidden());
});

test("History, Reset and an upload each leave a way back, even after a reload", async (t) => {
    const { page, link, workspace } = await openAsStudent(t);
    const starter = await codeIn(page);
    await handIn(link, sample("no_scaling.py"));
    await write(page, "# typed");
    await showPanel(page, "History");
    await page.locator("#history-list summary").click();
    await press(page, "Load into the editor");
    await assertCode(page, sample("no_scaling.py"));
    await review(page, "student-history");
    await press(page, "Undo");
    await assertCode(page, "# typed");

    await page.getByRole("button", { name: "Reset" }).dblclick();
    await assertCode(page, starter);
    await assertText(page, "#replaced:visible", /starter code replaced your draft.*Undo/s);
    await page.reload();
    await showPanel(page, "History");
    await page.getByText("Earlier drafts", { exact: true }).click();
    await page.getByText("The starter code replaced your draft.").click();
    await press(page, "Load into the editor");
    await assertCode(page, "# typed");

    const cells = [
        { cell_type: "markdown", source: ["My notes"] },
        { cell_type: "code", source: ["%pip install nothing\n"] },
        { cell_type: "code", source: [sample("correct.py")] },
    ];
    const notebook = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 0 });
    await page.locator("#file").setInputFiles(workspace.write("Week 1.ipynb", notebook));
    await assertText(page, "#replaced", /Week 1\.ipynb replaced your draft/);
    await press(page, "Submit");
    await assertText(page, "#result", /Accepted/);
    await press(page, "Undo");
    await assertCode(page, "# typed");

    await page.locator(".CodeMirror").evaluate((editor) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File(["\ufeff// déjà vu\n"], "mine.js"));
        editor.dispatchEvent(
            new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
    });
    await assertCode(page, "// déjà vu\n");
    assert.equal(await page.getByLabel("Language").inputValue(), "javascript");
    await page.locator("#file").setInputFiles(workspace.write("essay.pdf", "%PDF-1.4"));
    await assertText(page, "dialog[open]", /That did not work.*essay\.pdf/s);
    await assertCode(page, "// déjà vu\n");
});

test("a corrected name keeps the draft, and Sign out leaves none in the browser", async (t) => {
    const workspace = makeWorkspace(t);
    const { students, port, kill } = await serveClass(t, workspace, ["name,id", "Studnet A,1"]);
    const page = await openPage(t, students[0]);
    await codeIn(page);
    await kill();
    await write(page, "# written while the server was down");
    await assertText(page, "#saved", /Saved in this browser only/);

    await serveClass(t, workspace, ["name,id", "Student A,1"], { port });
    await page.reload();
    await assertText(page, "#who", /Student A/);
    await assertCode(page, "# written while the server was down");
    await signOut(page);
    assert.doesNotMatch(await stored(page), /written/);
    await page.goto(students[0]);
    await assertCode(page, "# written while the server was down");
});

test("a draft that version 0.1.0 left in the browser moves to the server", async (t) => {
    const workspace = makeWorkspace(t);
    const args = [...attentionAs(workspace, "week-1", "Week 1"), "--exercise", "attention"];
    const { students } = await serveClass(t, workspace, ["Student A"], { args });
    const { person } = await ask(students[0], "session");
    const page = await openPage(t, students[0]);
    await page.getByRole("link", { name: "Week 1" }).waitFor();
    await page.evaluate(
        (key) => localStorage.setItem(key, "# from 0.1.0"),
        `${person.id} Student A/python`,
    );
    await page.getByRole("link", { name: "Pronoun Looks Back" }).click();
    await assertCode(page, "# from 0.1.0");
    await assertServerDraft(students[0], "# from 0.1.0");
    assert.deepEqual((await ask(students[0], "drafts?exercise=week-1")).drafts, {});
    assert.doesNotMatch(await stored(page), /Student A/);
});

test("a browser that forbids storage still saves drafts on the server", async (t) => {
    const { students } = await serveClass(t, makeWorkspace(t), ["Student A"]);
    const page = await openPage(t, "about:blank");
    await page.addInitScript(() => {
        const get = () => {
            throw new DOMException("Access is denied", "SecurityError");
        };
        Object.defineProperties(window, { localStorage: { get }, sessionStorage: { get } });
    });
    await page.goto(students[0]);
    await writeAndSave(page, "# nowhere else");
    await assertServerDraft(students[0], "# nowhere else");
    await signOut(page);
});
