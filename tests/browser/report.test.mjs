import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
    assertAccessible, desktop, makeWorkspace, openPage, phone, screenshot, sourcePath,
} from "./harness.mjs";

const markup = "<img src=x onerror=alert(1)>";
const sample = (name) => fs.readFileSync(sourcePath(`solution/examples/${name}`), "utf8");

/** Grades the files as a class, and gives the addresses of the report and the feedback folder. */
function gradeClass(t, files) {
    const workspace = makeWorkspace(t);
    for (const [name, contents] of Object.entries(files)) {
        workspace.write(`class/${name}`, contents);
    }
    workspace.run("grade", "class", "--html", "report.html", "--feedback", "feedback");
    return (name) => pathToFileURL(path.join(workspace.root, name)).href;
}

function sampleClass(t) {
    const samples = ["correct.py", "overflow.js", "correct.cpp", "no_scaling.py", "correct.js",
        "overflow.py", "correct.py", "divided_by_d.cpp", "correct.js", "overflow.js"];
    const files = { "student11_111_9011_essay.pdf": "%PDF", "student12_112_9012_hw.zip": "cut short" };
    samples.forEach((name, index) => {
        const owner = `student${String(index + 1).padStart(2, "0")}${index === 3 ? "_LATE" : ""}`;
        const code = sample(name).replace(/.*expect:.*\n/, "");
        files[`${owner}_${101 + index}_${9001 + index}_solution${path.extname(name)}`] = code;
    });
    return gradeClass(t, files);
}

const column = (page, number) =>
    page.locator(`.summary:visible > :nth-child(${number})`).allInnerTexts();

test("the report sums up the class, and sorts, searches and opens its rows", async (t) => {
    const page = await openPage(t, sampleClass(t)("report.html"), desktop);
    assert.deepEqual(await page.locator(".figures dd").allInnerTexts(), ["12", "5", "61.8", "60", "1"]);
    assert.deepEqual(await page.locator(".distribution b").allInnerTexts(),
        ["3", "", "", "", "", "", "3", "", "", "", "5"]);
    assert.match(await page.locator(".mistakes li").first().innerText(), /^overflow\s+3/);

    await page.getByRole("button", { name: "student02" }).click();
    const details = page.locator(".more:visible");
    assert.match(await details.innerText(), /Likely mistake: overflow[^]*NaN[^]*Math\.exp/);
    const widths = await details.locator(".wrong").first().locator(".bar span")
        .evaluateAll((bars) => bars.map((bar) => bar.getBoundingClientRect().width));
    assert(widths[0] > 50 && widths[1] === 0, `expected and actual bars are ${widths} wide`);
    await assertAccessible(page);
    await screenshot(page, "report", { fullPage: true });

    const byScore = page.getByRole("button", { name: "Score" });
    await byScore.click();
    assert.deepEqual((await column(page, 4)).slice(0, 5), ["", "0", "0", "0", "60"]);
    await byScore.click();
    assert.equal((await column(page, 4))[0], "100");

    await page.getByRole("searchbox").fill("LATE python");
    assert.deepEqual(await column(page, 6), ["no-scaling"]);
    await page.getByRole("button", { name: "overflow", exact: true }).click();
    assert.deepEqual(await column(page, 4), ["60", "60", "60"]);
});

test("the report and the feedback fit a phone, in the dark too", async (t) => {
    const address = sampleClass(t);
    const page = await openPage(t, address("report.html"), phone);
    await page.getByRole("button", { name: "student04" }).tap();
    await assertAccessible(page);
    await screenshot(page, "report-phone", { fullPage: true });

    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(address("feedback/student06_106.html"));
    assert.match(await page.locator("main").innerText(), /60 \/ 100[^]*OverflowError/);
    await assertAccessible(page);
    await screenshot(page, "feedback-phone", { fullPage: true });
});

test("students' text stays text", async (t) => {
    const code = `# </pre></script>${markup}\ndef attention_weights(q, k):\n    raise ValueError("${markup}")\n`;
    const page = await openPage(t, gradeClass(t, { [`José${markup}.py`]: code })("report.html"));
    await page.getByRole("searchbox").fill("jose");
    await page.getByRole("button", { name: markup }).click();
    assert.equal(await page.locator(".source").innerText(), code);
    assert((await page.locator(".message").innerText()).includes(markup));
    assert.equal(await page.locator("img").count(), 0);
});
