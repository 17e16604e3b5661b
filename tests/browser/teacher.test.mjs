import assert from "node:assert/strict";
import fs from "node:fs";
import test from "node:test";

import { assertAccessible, makeWorkspace, openPage, phone, screenshot } from "./harness.mjs";
import { callApi, sample, serveClass } from "./server.mjs";

const markup = "<img src=x onerror=alert(1)>";

async function handIn(link, name, extra = "") {
    const language = name.endsWith(".js") ? "javascript" : "python";
    const body = { language, source: sample(name) + extra, mode: "submit" };
    const { id } = await (await callApi(link, "submissions", body)).json();
    await callApi(link, `submissions/${id}?wait=30`);
}

async function downloaded(page, name) {
    const [download] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("button", { name }).click(),
    ]);
    return fs.readFileSync(await download.path(), "utf8");
}

test("a teacher follows the class, reads a submission, replaces a link and downloads", async (t) => {
    const workspace = makeWorkspace(t);
    const names = ["Student A", "Student B", "Student C", "Student D", "Student É", "Student F"];
    const { teacher, students } = await serveClass(t, workspace, names);
    await handIn(students[0], "no_scaling.py");
    await handIn(students[0], "correct.py");
    await handIn(students[1], "overflow.js", `// ${markup}`);
    await handIn(students[3], "correct.js");
    await handIn(students[4], "overflow.py");
    await callApi(students[1], "hints/1", {});
    await callApi(students[4], "walkthrough", { confirm: true });

    const page = await openPage(t, teacher);
    const row = (name) => page.getByRole("row").filter({ hasText: name });
    assert.match(await row("Student A").innerText(), /100\s+Accepted\s+2\s+0\/4\s+Earned/);
    assert.match(await row("Student B").innerText(), /60\s+Wrong answer\s+1\s+1\/4/);
    assert.match(
        await page.locator("#mistakes").innerText(),
        /Overflow\s+2 students.*No scaling\s+1 student/s,
    );

    await handIn(students[2], "divided_by_d_program.py");
    await row("Student C").getByText("Wrong answer").waitFor();
    assert.match(await page.locator("#figures").innerText(), /5 of 6/);
    await screenshot(page, "teacher");
    await assertAccessible(page);

    await page.getByRole("button", { name: "Best score" }).click();
    assert.match(await page.locator("#student-rows tr").first().innerText(), /Student F/);
    await page.getByLabel("Find a student").fill("student e");
    assert.match(await page.locator("#student-rows").innerText(), /^Student É(?!.*Student)/s);
    await page.getByLabel("Find a student").fill("");

    await page.getByRole("button", { name: "Student B" }).click();
    const drawer = page.getByRole("dialog", { name: "Student B", exact: true });
    await drawer.locator("summary").click();
    await drawer.getByText(markup).waitFor();
    assert.match(await drawer.innerText(), /The likely mistake/);
    await screenshot(page, "teacher-student");
    await assertAccessible(page);

    await drawer.getByRole("button", { name: "Replace link" }).click();
    await page.getByRole("button", { name: "Replace", exact: true }).click();
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    await callApi(link, "session");
    await assert.rejects(callApi(students[1], "session"), /401/);
    await page.keyboard.press("Escape");
    await drawer.getByRole("button", { name: "Close" }).click();

    assert((await downloaded(page, "Download links")).includes(link));
    assert.match(await downloaded(page, "Download grades"), /Student B,.*,60,/);
    assert.match(await downloaded(page, "Download report"), /<html.*Student B/s);

    await page.setViewportSize(phone.viewport);
    await screenshot(page, "phone-teacher");
    await assertAccessible(page);
    await page.getByRole("link", { name: "Exercise" }).click();
    await page.getByRole("heading", { name: "Pronoun Looks Back" }).waitFor();

    await serveClass(t, workspace, [...names, markup]);
    await page.getByRole("link", { name: "Class" }).click();
    await page.getByRole("button", { name: markup }).waitFor();
});
