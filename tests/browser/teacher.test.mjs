// The teacher's view of one exercise.
import assert from "node:assert/strict";
import test from "node:test";

import {
    assertText,
    downloaded,
    makeWorkspace,
    openPage,
    openTab,
    outOfSight,
    press,
    review,
} from "./harness.mjs";
import { ask, callApi, handIn, sample, serveClass } from "./server.mjs";

const markup = "<img src=x onerror=alert(1)>";
const crash = "def attentionWeights(query, keys):\n    return 1 / 0\n";

const row = (page, name) => page.getByRole("row").filter({ hasText: name });
const shownNames = (page) => page.locator("#student-rows th button").allInnerTexts();

test("a teacher finds who needs her, with the figures of the report", async (t) => {
    const workspace = makeWorkspace(t);
    const roster = [
        "name,id",
        '"Doe, Jane",11',
        "Student B,12",
        "Student C,13",
        "Student D,14",
        "Student É,15",
        "Student F,16",
        "Student G,17",
        `${markup},18`,
    ];
    const { teacher, students } = await serveClass(t, workspace, roster);
    await handIn(students[0], sample("no_scaling.py"));
    await handIn(students[0], sample("correct.py"));
    await handIn(students[1], sample("overflow.js"), { language: "javascript" });
    await handIn(students[2], sample("no_scaling.py"));
    await handIn(students[3], crash);
    await handIn(students[4], `# ${markup}\n${crash}`);
    await ask(students[1], "hints/1", {});

    const page = await openPage(t, teacher);
    await assertText(page, row(page, "Doe"), /100\s+Passed\s+2\s+0\s+0\/4\s+Earned/);
    await assertText(page, row(page, "Student B"), /60\s+Trying\s+Overflow\s+1\s+0\s+1\/4/);
    await assertText(
        page,
        "#review-list > li",
        /Runtime error · 2 students · .*ZeroDivisionError.*Student D\s+Student É/s,
    );
    assert.equal(await page.locator("#class section:visible").first().getAttribute("id"), "review");

    await assertText(
        page,
        "#figures",
        /Submitted\s+5\s+of 8 students.*Mean\s+32\s+of the 5 with a score/s,
    );
    await assertText(page, "#mistakes", /No scaling\s+1 student.*ever submitted by 2/s);
    const report = await downloaded(page, () => press(page, "Download report"));
    const reportTab = await openTab(page, `file://${workspace.write(report.name, report.bytes)}`);
    await assertText(reportTab, ".figures", /\b32(\.0)?\b/);
    await assertText(reportTab, ".mistakes", /no-scaling\s+1\b/);
    await reportTab.close();

    for (let run = 0; run < 4; run += 1) {
        await handIn(students[5], crash, { mode: "run" });
    }
    await assertText(page, row(page, "Student F"), /Stuck\s+Runtime error\s+0\s+4/);
    await assertText(page, "#figures", /Stuck\s+1\s/);
    await assertText(page, row(page, "Student G"), /Not started/);
    await review(page, "teacher-exercise");

    await press(page, "No scaling");
    assert.deepEqual(await shownNames(page), ["Student C"]);
    for (const [search, names] of [
        ["no-scaling", ["Student C"]],
        ["overfl", ["Student B"]],
        ["Jane Doe", ["Doe, Jane"]],
        ["stuck", ["Student F"]],
        ["17", ["Student G"]],
        ["onerror", [markup]],
        ["nobody", []],
    ]) {
        await page.getByLabel("Find a student").fill(search);
        assert.deepEqual(await shownNames(page), names, search);
    }
    await page.getByLabel("Find a student").fill("");
    await press(page, "Score");
    await page.getByRole("button", { name: /^Score/ }).click();
    assert.deepEqual((await shownNames(page)).slice(0, 2), ["Doe, Jane", "Student B"]);

    await press(page.locator("#review"), "Student É");
    await page.locator(".drawer summary").click();
    await assertText(page, ".drawer .code", new RegExp(`^# <img`));
    assert.equal(await page.locator("main img, dialog img").count(), 0);
    await review(page, "teacher-drawer");
});

test("a student is stuck on her latest mistake, and a search finds just who is meant", async (t) => {
    const people = ["Ed Stone", "Ce Li", "Alice Reed", "Fred Slater", "王小明"];
    const roster = [...people, "Student F"].map(
        (name, index) => `${name},${index + 70},s${[1, 10, 11, 21, 2, 3][index]}@uni.edu`,
    );
    const workspace = makeWorkspace(t);
    const { teacher, students } = await serveClass(t, workspace, ["name,id,email", ...roster]);
    const { submitted_at } = await handIn(students[0], sample("overflow.py"));
    for (let failure = 0; failure < 3; failure += 1) {
        await handIn(students[0], sample("no_scaling.py"));
        await handIn(students[1], sample("no_scaling.py"), { mode: "run" });
    }
    await ask(teacher, "class/rules", { due_at: submitted_at });
    await handIn(students[5], sample("correct.py"));
    const ids = (await ask(teacher, "class")).students.map(({ id }) => id);
    await ask(teacher, `people/${ids[2]}/score`, { score: 85.5 });
    await ask(teacher, `people/${ids[3]}/score`, { score: 85.25 });

    const page = await openPage(t, teacher);
    await assertText(page, row(page, "Ed Stone"), /60\s+Stuck\s+No scaling/);
    await assertText(page, row(page, "Ce Li"), /–\s+Stuck\s+Wrong answer/);
    await press(page, "No scaling");
    assert.deepEqual(await shownNames(page), ["Ed Stone"]);
    await press(page, "Overflow");
    assert.deepEqual(await shownNames(page), []);
    for (const [search, names] of [
        ["s1@uni.edu", ["Ed Stone"]],
        ["<S10@uni.edu>", ["Ce Li"]],
        ["s21", ["Fred Slater"]],
        ["Ed", ["Ed Stone"]],
        ["late", ["Student F"]],
        ["set", ["Alice Reed", "Fred Slater"]],
        ["Ce Li", ["Ce Li"]],
        ["小明", ["王小明"]],
        ["stuck li", ["Ce Li"]],
    ]) {
        await page.getByLabel("Find a student").fill(search);
        assert.deepEqual(await shownNames(page), names, search);
    }
    await page.getByLabel("Find a student").fill("");
    await press(page, "Score");
    assert.deepEqual((await shownNames(page)).slice(-3), [
        "Fred Slater",
        "Alice Reed",
        "Student F",
    ]);

    const report = await downloaded(page, () => press(page, "Download report"));
    await page.goto(`file://${workspace.write(report.name, report.bytes)}`);
    await press(page, "Score");
    const scores = await page.locator(".summary > :nth-child(4)").allInnerTexts();
    assert.deepEqual(scores.map(parseFloat), [NaN, NaN, 60, 85.25, 85.5, 100]);
});

test("a missing package is the judge's error, which leads the view and is no zero", async (t) => {
    const { teacher, students } = await serveClass(t, makeWorkspace(t), ["Student A"]);
    const source = `import absent_package\n${sample("correct.py")}`;
    await handIn(students[0], source.replace("math.exp", "absent_package.exp"));
    const page = await openPage(t, teacher);
    await assertText(page, "#review", /Judge error · 1 student · .*absent_package/s);
    await assertText(page, row(page, "Student A"), /–\s+Judge error/);
    await press(page, "Regrade the judge errors");
    await press(page, "Regrade");
    await assertText(page, "#announcer", /1 submission queued/);

    await page.goto(students[0]);
    await assertText(page, "#result", /Judge error.*does not count as a zero.*absent_package/s);
});

test("one drawer opens on a double click, shows the id, and follows the student", async (t) => {
    const { teacher, students } = await serveClass(t, makeWorkspace(t), [
        "name,id",
        "Student A,4711",
    ]);
    await handIn(students[0], sample("no_scaling.py"));
    const page = await openPage(t, teacher);
    await page.getByRole("button", { name: "Student A" }).dblclick();
    await page.locator(".drawer summary").click();
    await assertText(page, "dialog[open]", /ID 4711.*The likely mistake/s);

    await handIn(students[0], sample("correct.py"));
    await assertText(
        page,
        "dialog[open]",
        /Passed\s+100 \/ 100.*Accepted.*Wrong answer.*The likely mistake/s,
    );
    await press(page, "Show link");
    assert.equal(await page.getByLabel("Link", { exact: true }).inputValue(), students[0]);
    await page.keyboard.press("Escape");
    await press(page.locator(".drawer"), "Close");
    await assertText(page, ":focus", /^Student A$/);

    await page.getByRole("link", { name: "Exercise" }).click();
    await page.locator("#statement").getByText("parcel").first().waitFor();
});

test("a long name or a phone hides no column, and the headings stay", async (t) => {
    const longName = `${"Wolfeschlegelsteinhausen".repeat(2)}, Hubert Blaine Adolph Carlo`;
    assert.equal(longName.length, 76);
    const others = Array.from({ length: 40 }, (_, index) => `Student ${index},${index + 100}`);
    const { teacher, students } = await serveClass(t, makeWorkspace(t), [
        "name,id",
        ...others,
        `"${longName}",99`,
    ]);
    await handIn(students.at(-1), sample("overflow.py"));
    const page = await openPage(t, teacher);
    for (const [width, height] of [
        [1280, 720],
        [768, 1024],
        [320, 640],
    ]) {
        await page.setViewportSize({ width, height });
        await page
            .locator("#student-rows tr")
            .last()
            .evaluate((last) => last.scrollIntoView({ block: "end" }));
        const cells = "#student-columns th, #student-rows tr:last-child > *";
        assert.equal(await page.locator(cells).filter({ visible: true }).count(), 16);
        assert.deepEqual(await outOfSight(page, cells), [], `${width} pixels`);
        assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    }
    await review(page, "teacher-320");
});

test("downloading grades while work is queued gives a warning", async (t) => {
    const { teacher, students } = await serveClass(t, makeWorkspace(t), ["Student A"], {
        args: ["--no-workers"],
    });
    const page = await openPage(t, teacher);
    const links = await downloaded(page, () => press(page, "Download links"));
    assert(String(links.bytes).includes(students[0]));

    await callApi(students[0], "submissions", {
        language: "python",
        mode: "submit",
        source: crash,
    });
    await press(page, "Download grades");
    await assertText(page, "dialog[open]", /not final.*1 submission is still waiting/s);
    const grades = await downloaded(page, () => press(page, "Download anyway"));
    assert.equal(grades.name, "attention-grades.csv");
    assert.match(String(grades.bytes), /Student A/);
});
