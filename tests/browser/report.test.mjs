import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import {
    assertAccessible, desktop, makeWorkspace, openPage, phone, review, screenshot, sourcePath,
} from "./harness.mjs";

const markup = "<img src=x onerror=alert(1)>";
const sample = (name) => fs.readFileSync(sourcePath(`solution/examples/${name}`), "utf8");

/** Grades the files as a class, and gives the addresses of the report and the feedback folder. */
function gradeClass(t, files, ...options) {
    const workspace = makeWorkspace(t);
    for (const [name, contents] of Object.entries(files)) {
        workspace.write(`class/${name}`, contents);
    }
    workspace.run("grade", "class", "--html", "report.html", "--feedback", "feedback", ...options);
    return (name) => pathToFileURL(path.join(workspace.root, name)).href;
}

function gradeSampleClass() {
    const samples = ["correct.py", "overflow.js", "correct.cpp", "no_scaling.py", "correct.js",
        "overflow.py", "correct.py", "divided_by_d.cpp", "correct.js", "overflow.js"];
    const files = { "student11_111_9011_essay.pdf": "%PDF", "student12_112_9012_hw.zip": "cut short" };
    samples.forEach((name, index) => {
        const owner = `student${String(index + 1).padStart(2, "0")}${index === 3 ? "_LATE" : ""}`;
        const code = sample(name).replace(/.*expect:.*\n/, "");
        files[`${owner}_${101 + index}_${9001 + index}_solution${path.extname(name)}`] = code;
    });
    return gradeClass({ after }, files, "--late-penalty", "20");
}

// Several tests read its pages, so it stays until all have run.
const sampleClass = gradeSampleClass();

const column = (page, number) =>
    page.locator(`.summary:visible > :nth-child(${number})`).allInnerTexts();

test("the report sums up the class, and sorts, searches and opens its rows", async (t) => {
    const page = await openPage(t, sampleClass("report.html"), desktop);
    assert.deepEqual(await page.locator(".figures dd").allInnerTexts(),
        ["12 of 12", "5", "61.8", "60", "1", "1"]);
    assert.deepEqual(await page.locator(".distribution b").allInnerTexts(),
        ["3", "", "", "", "", "", "3", "", "", "", "5"]);
    assert.match(await page.locator(".mistakes li").first().innerText(), /^overflow\s+3/);

    await page.locator("#students").getByRole("button", { name: "student02" }).click();
    const details = page.locator(".more:visible");
    assert.match(await details.innerText(), /Likely mistake: overflow[^]*NaN[^]*Math\.exp/);
    const widths = await details.locator(".bars tr:has(.wrong)").first().locator(".bar span")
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
    const page = await openPage(t, sampleClass("report.html"), phone);
    await page.locator("#students").getByRole("button", { name: "student04" }).tap();
    await assertAccessible(page);
    await screenshot(page, "report-phone", { fullPage: true });

    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto(sampleClass("feedback/student06_106.html"));
    assert.match(await page.locator("main").innerText(), /60 \/ 100[^]*OverflowError/);
    await assertAccessible(page);
    await screenshot(page, "feedback-phone", { fullPage: true });
});

test("the report leads with what needs a person, and a name there opens its row", async (t) => {
    const page = await openPage(t, sampleClass("report.html"), desktop);
    const first = page.locator("main > :first-child");
    assert.match(await first.innerText(), /^Needs a person\s+1 × Judge error\s+Cannot read hw\.zip/);
    await page.getByRole("searchbox").fill("nobody");
    await first.getByRole("button", { name: "student11" }).click();
    assert.match(await page.locator(".more:visible").innerText(), /only essay\.pdf/);
});

test("a mistake or a verdict finds only itself, and a name is found in any order", async (t) => {
    const divided = (divisor) => sample("correct.py").replace(/math\.sqrt\(len\(query\)\)/, divisor);
    const address = gradeClass(t, {
        "Doe, Jane.py": divided("len(query)"),
        "Roe, Rick.py": divided("len(query) ** 2"),
        "Grace.py": sample("correct.py"),
        "Ce Li.py": sample("correct.py"),
        "Ed Stone.py": sample("correct.py"),
        "Poe.py": "def attention_weights(",
    });
    const page = await openPage(t, address("report.html"), desktop);
    const found = async (words) => {
        await page.getByRole("searchbox").fill(words);
        return column(page, 1);
    };
    assert.deepEqual(await found("divided-by-d-squared"), ["Roe, Rick"]);
    assert.deepEqual(await found("CE"), ["Ce Li", "Poe"]);
    assert.deepEqual(await found("Ce Li"), ["Ce Li"]);
    assert.deepEqual(await found("Ed"), ["Ed Stone"]);
    assert.deepEqual(await found("Jane Doe"), ["Doe, Jane"]);
    await page.getByRole("button", { name: "divided-by-d", exact: true }).click();
    assert.deepEqual(await column(page, 6), ["divided-by-d"]);
});

test("a name of 76 characters pushes no column out of sight, and the headings stay", async (t) => {
    const files = { [`${"Long".repeat(19)}.py`]: sample("no_scaling.py") };
    for (let number = 10; number < 70; number += 1) {
        files[`student${number}.py`] = sample("no_scaling.py");
    }
    const address = gradeClass(t, files);
    for (const screen of [{ ...desktop, viewport: { width: 1280, height: 800 } }, phone]) {
        const page = await openPage(t, address("report.html"), screen);
        await page.locator(".summary").last().scrollIntoViewIfNeeded();
        const boxes = (selector) => page.locator(selector)
            .evaluateAll((cells) => cells.map((cell) => cell.getBoundingClientRect().toJSON()));
        const headings = await boxes("#students > thead th");
        assert.equal(headings.filter((box) => box.top >= 0 && box.width > 0).length, 6);
        for (const box of [...headings, ...await boxes(".summary > *")]) {
            assert(box.width > 0 && box.right <= screen.viewport.width, JSON.stringify(box));
        }
    }
});

test("a matrix is drawn as two grids, with the wrong cells marked", async (t) => {
    const code = fs.readFileSync(sourcePath("solution/exercises/causal-attention/reference.py"), "utf8");
    const address = gradeClass(t, { "ada.py": code.replace(/np\.sqrt/, "abs") },
        "--exercise", "causal-attention");
    const page = await openPage(t, address("feedback/ada.html"), desktop);
    assert.deepEqual(await page.locator(".grid thead th:first-child").allInnerTexts(), ["Expected", "Actual"]);
    assert.equal(await page.locator(".grid").first().locator(".wrong").count(), 0);
    assert(await page.locator(".grid").last().locator(".wrong").count() > 0);
    await review(page, "feedback-matrix");
});

test("students' text stays text", async (t) => {
    const code = `# </pre></script>${markup}\ndef attention_weights(q, k):\n    raise ValueError("${markup}")\n`;
    const page = await openPage(t, gradeClass(t, { [`José${markup}.py`]: code })("report.html"));
    await page.getByRole("searchbox").fill("jose");
    await page.locator(".review").getByRole("button", { name: markup }).click();
    assert.equal(await page.locator(".source").innerText(), code);
    assert((await page.locator(".message").innerText()).includes(markup));
    assert.equal(await page.locator("img").count(), 0);
});
