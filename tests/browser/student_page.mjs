// What a student does on the page of an exercise.
import assert from "node:assert/strict";

import { assertText, eventually, makeWorkspace, openPage, press } from "./harness.mjs";
import { unreliableNetwork } from "./network.mjs";
import { serveClass } from "./server.mjs";

export const showPanel = (page, name) => page.getByRole("tab", { name }).click();

export function codeIn(page) {
    return page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.getValue());
}

export function selectedCode(page) {
    return page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.getSelection());
}

export function assertCode(page, source) {
    return eventually(async () => assert.equal(await codeIn(page), source));
}

/** Puts in all of the text at once. Typed key by key, as Playwright does in Firefox, it is indented. */
async function insertAfterKey(page, key, text) {
    await page.bringToFront();
    await page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.focus());
    await page.keyboard.press(key);
    await page.evaluate((all) => document.execCommand("insertText", false, all), text);
}

/** Types at the end of the code. */
export function append(page, text) {
    return insertAfterKey(page, "Control+End", text);
}

/** Types over the code. */
export async function write(page, source) {
    await insertAfterKey(page, "Control+A", source);
    await assertCode(page, source);
}

/** Types over the code, and waits until the server has it. */
export async function writeAndSave(page, source) {
    await write(page, source);
    await assertText(page, "#saved", /Draft saved/);
}

/** Presses Run or Submit, and gives the text of the result. */
export async function resultOf(page, name) {
    await press(page, name);
    return page.locator("#result .result").innerText();
}

export async function signOut(page) {
    await page.bringToFront();
    await press(page, "Sign out");
    await press(page.getByRole("dialog"), "Sign out");
    await assertSignedOut(page);
}

export function assertSignedOut(page) {
    return page.getByRole("heading", { name: "You have signed out" }).waitFor();
}

/** What the browser's storage holds, as one text. */
export function stored(page) {
    return page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
}

/** Serves a class of two, and opens the first student's link. */
export async function openAsStudent(t, { device, args } = {}) {
    const workspace = makeWorkspace(t);
    const server = await serveClass(t, workspace, ["Student A", "Student B"], { args });
    const page = await openPage(t, server.students[0], device);
    return { ...server, workspace, page, link: server.students[0] };
}

/** The same for a class of one, over a network that the test can break. */
export async function openOverNetwork(t, device) {
    const { teacher, students } = await serveClass(t, makeWorkspace(t), ["Student A"]);
    const network = await unreliableNetwork(t, students[0]);
    const page = await openPage(t, network.link, device);
    return { teacher, link: students[0], network, page };
}
