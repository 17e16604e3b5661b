// The teacher's decisions, and her view of several exercises.
import assert from "node:assert/strict";
import test from "node:test";

import {
    assertText,
    downloaded,
    eventually,
    makeWorkspace,
    openPage,
    outOfSight,
    press,
    review,
} from "./harness.mjs";
import { ask, attentionAs, handIn, sample, serveClass } from "./server.mjs";

const row = (page, name) => page.getByRole("row").filter({ hasText: name });

function dropExport(page, lines) {
    return page.locator("#class").evaluate((view, text) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([text], "canvas.csv"));
        view.dispatchEvent(
            new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
        );
    }, lines.join("\n"));
}

test("a teacher sets rules, an extension and a score, and fills in the gradebook", async (t) => {
    const workspace = makeWorkspace(t);
    const roster = ["name,id", "Student A,101", "Student B,102", "Student C,103"];
    const { teacher, students } = await serveClass(t, workspace, roster);
    const page = await openPage(t, teacher, {
        viewport: { width: 1366, height: 768 },
        timezoneId: "Asia/Tokyo",
    });

    await press(page, "Change the rules");
    await page.getByLabel("Opens", { exact: true }).fill("2020-06-01T09:00");
    await page.getByLabel("Due").fill("2020-05-08T09:00");
    await press(page, "Save");
    await assertText(page, "dialog .problem", /due/);
    await page.getByLabel("Opens", { exact: true }).fill("2020-05-01T09:00");
    await page.getByLabel("Late penalty").fill("25");
    await page.getByLabel("The walkthrough opens").selectOption("only after a pass");
    await review(page, "teacher-rules");
    await press(page, "Save");
    await assertText(page, "#rules-text", /Due Fri, May 8, 9:00.*loses 25%.*only after a pass/);
    assert.equal((await ask(teacher, "class")).rules.due_at, Date.UTC(2020, 4, 8));

    // A form that was left open saves only what was edited in it.
    await press(page, "Change the rules");
    await ask(teacher, "class/rules", { walkthrough_opens: "after_due" });
    await page.getByLabel("Opens", { exact: true }).fill("2020-05-02T09:00");
    await press(page, "Save");
    await assertText(page, "#rules-text", /Opens Sat, May 2.*loses 25%.*after the due date/);

    await handIn(students[0], sample("correct.py"));
    await handIn(students[1], sample("correct.py"));
    await assertText(page, row(page, "Student B"), /75\s+Late/);
    await press(page, "Student B");
    await press(page, "Extension");
    assert.equal(await page.getByLabel("Due").inputValue(), "2020-05-08T09:00");
    await page.getByLabel("Due").fill("2099-01-01T12:00");
    await press(page, "Save");
    await assertText(page, ".drawer .standing", /100 \/ 100\s+Extended to/);
    await press(page, "Close");

    await press(page, "Student A");
    const setScore = async () => {
        await press(page, "Set score");
        await page.getByLabel("Score", { exact: true }).fill("90");
        await page.getByLabel("Note").fill("Appeal upheld");
        await press(page, "Save");
        await assertText(page, ".drawer .standing", /90 \/ 100\s+Set.*Appeal upheld/s);
    };
    await setScore();
    await press(page, "Set score");
    await review(page, "teacher-score");
    await press(page, "Use the judge’s score");
    await assertText(page, ".drawer .standing", /75 \/ 100\s+Late/);
    await setScore();
    await press(page, "Close");

    const canvas = [
        "Student,ID,Section,Week 1 (71),Week 2 (72)",
        "    Points Possible,,,10,10",
        "Student A,101,S,,",
        "Student B,102,S,,",
        "Student C,103,S,,",
    ];
    await dropExport(page, canvas);
    await press(page, "Fill in the grades");
    await assertText(page, "dialog .problem", /Week 1.*Week 2.*“Column”/);
    await review(page, "teacher-gradebook");
    await page.getByLabel("Column").fill("Week 2");
    await press(page, "Fill in the grades");
    await assertText(page, "dialog .notes", /for 2 of 3 students.*Student C/s);
    await review(page, "teacher-gradebook-ready");
    const upload = await downloaded(page, () => press(page, "Download"));
    assert.equal(upload.name, "upload-canvas.csv");
    assert.match(String(upload.bytes), /Student A,101,.*,9\r?\nStudent B,102,.*,10\b/);
    await press(page, "Close");

    const code = await downloaded(page, () => press(page, "Download code"));
    assert.match(code.bytes.toString("latin1"), /^PK.*Student A/s);
});

test("a teacher regrades after the tests change, and joins two entries of one person", async (t) => {
    const workspace = makeWorkspace(t);
    const args = attentionAs(workspace, "week-1", "Week 1");
    const before = await serveClass(t, workspace, ["Student A", "Studnet B", "Student C"], {
        args,
    });
    await handIn(before.students[1], sample("overflow.py"));
    const page = await openPage(t, before.teacher);
    await assertText(page, row(page, "Studnet B"), /60/);

    await before.kill();
    await assertText(page, "#live", /Reconnecting/);
    const points = "[points]\nrandom = 60\ndegenerate = 20\nlarge-magnitude = 10\nprecision = 10";
    attentionAs(workspace, "week-1", "Week 1", points);
    const roster = ["Student A", "Student B", "Student C"];
    const after = await serveClass(t, workspace, roster, { args, port: before.port });

    await press(page, "Student B");
    await press(page, "Join or separate");
    await page.getByLabel("The same person").selectOption("Studnet B · 1 submission");
    await review(page, "teacher-join");
    await press(page, "Join");
    await press(page, "Join them");
    await assertText(page, ".drawer .standing", /60 \/ 100/);
    await press(page, "Close");

    await assertText(page, "#outdated", /The tests have changed since 1 submission was graded/);
    await press(page, "Download grades");
    await assertText(page, "dialog[open]", /not final.*tests have changed since 1 submission/s);
    const grades = await downloaded(page, () => press(page, "Download anyway"));
    const [columns, ...lines] = String(grades.bytes)
        .trim()
        .split(/\r?\n/)
        .map((line) => line.split(","));
    assert.deepEqual(
        lines.map((line) => line[columns.indexOf("score")]),
        ["", "60", ""],
    );
    await assertText(page, row(page, "Student A"), /–\s+Not started/);
    await press(page, "Regrade them");
    await press(page, "Regrade");
    await assertText(page, row(page, "Student B"), /80/);
    await page.locator("#outdated").waitFor({ state: "hidden" });

    const held = [
        "Student,ID,Quiz (7)",
        "    Points Possible,,10",
        "Student A,1,",
        "Student B,2,6",
        "Student C,3,",
    ];
    await dropExport(page, held);
    await press(page, "Fill in the grades");
    await assertText(page, "dialog .notes", /Student B.*Student A.*Student C/s);
    await press(page, "Close");

    // When the exercise is left out, the view says so once, and not at every poll.
    await after.kill();
    await serveClass(t, workspace, roster, { port: before.port });
    await assertText(page, "dialog[open]", /That did not work.*exercise/s);
    await page.evaluate(() => performance.clearResourceTimings());
    await eventually(async () => {
        const answered = await page.evaluate(() =>
            performance.getEntriesByType("resource").map(({ name }) => name),
        );
        assert(answered.filter((name) => name.includes("api/class")).length >= 2);
    });
    assert.equal(await page.locator("dialog[open]").count(), 1);
});

test("joining two students who both have work asks first, and can be undone", async (t) => {
    const roster = ["name,id", "Student A,1", "Student B,2"];
    const { teacher, students } = await serveClass(t, makeWorkspace(t), roster);
    await handIn(students[0], sample("overflow.py"));
    await handIn(students[1], sample("correct.py"));
    const page = await openPage(t, teacher);
    await press(page, "Student A");
    const askToJoin = async () => {
        await press(page, "Join or separate");
        await page.getByLabel("The same person").selectOption("Student B · ID 2 · 1 submission");
        await press(page, "Join");
        return page.getByRole("dialog", { name: "Are Student A and Student B one person?" });
    };
    const question = await askToJoin();
    await assertText(
        page,
        question,
        /Student B · ID 2 · 1 submission goes to Student A · ID 1 · 1/,
    );
    await press(question, "Cancel");
    assert.equal((await ask(teacher, "class")).students.length, 2);

    await press(await askToJoin(), "Join them");
    await assertText(page, ".drawer .standing", /100 \/ 100/);
    await press(page, "Join or separate");
    await page.getByLabel("The same person").waitFor();
    await review(page, "teacher-separate");
    await press(page, "Separate Student B · ID 2");
    await assertText(page, ".drawer .standing", /60 \/ 100/);
    await assertText(page, "#student-rows", /Student A.*60.*Student B.*100/s);
    assert.equal((await ask(students[1], "session")).person.name, "Student B");
});

test("200 students against 10 exercises keep their names and headings in sight", async (t) => {
    const workspace = makeWorkspace(t);
    const weeks = Array.from({ length: 10 }, (_, index) => index + 1);
    const args = weeks.flatMap((week) => attentionAs(workspace, `week-${week}`, `Week ${week}`));
    const roster = Array.from(
        { length: 200 },
        (_, index) => `Student ${index + 1},${index + 5001}`,
    );
    const { teacher, students } = await serveClass(t, workspace, ["name,id", ...roster], { args });
    await ask(teacher, "class/rules?exercise=week-2", {
        due_at: Date.UTC(2020, 0),
        late_penalty: 10,
    });
    await ask(teacher, "class/rules?exercise=week-3", { opens_at: Date.UTC(2099, 0) });
    await handIn(students[0], sample("correct.py"), { exercise: "week-2" });
    const page = await openPage(t, teacher, { viewport: { width: 1366, height: 768 } });
    await assertText(page, "#students-title", /200 students/);
    await assertText(page, "#term-exercises", /1 of 200 submitted, 1 accepted.*Week 3.*Opens /s);
    await handIn(students[199], "def attentionWeights(", { exercise: "week-10" });
    await assertText(page, "#needs", /Week 10: 1 student to review/);
    assert.deepEqual(
        await page.locator("#student-rows tr:first-child td:nth-child(-n + 3)").allInnerTexts(),
        ["–\nNot started", "90\nLate"],
    );

    for (const width of [320, 768, 1366]) {
        await page.setViewportSize({ width, height: 768 });
        await page.locator("#students").evaluate((frame) => {
            frame.scrollIntoView();
            frame.scrollTo(frame.scrollWidth, frame.scrollHeight);
        });
        const corners =
            "#student-columns th:is(:first-child, :last-child), #student-rows tr:last-child > :is(th, :last-child)";
        assert.deepEqual(await outOfSight(page, corners), [], `${width} pixels`);
    }

    // axe-core would take minutes over 2,000 cells that are all alike.
    await page.getByLabel("Find a student").fill("trying");
    await assertText(page, "#students-title", /^1 of 200 students/);
    await review(page, "teacher-term");

    await dropExport(page, ["Student,ID,Quiz (7)", "    Points Possible,,10", "Student 1,5001,"]);
    await page.getByRole("combobox", { name: "Exercise" }).selectOption("Week 2");
    await press(page, "Fill in the grades");
    const upload = await downloaded(page, () => press(page, "Download"));
    assert.match(String(upload.bytes), /Student 1,5001,9\b/);
    await press(page, "Close");

    await row(page, "Student 200").getByRole("link").last().click();
    await assertText(page, ".drawer", /Student 200.*ID 5200.*Compile error/s);
    assert.equal(await page.locator("#class-title").innerText(), "Week 10");
});
