// What the page shows of a program that went wrong, as the real judge reports it.
import assert from "node:assert/strict";
import test from "node:test";

import {
    assertText,
    eventually,
    outOfSight,
    press,
    review,
    screenshot,
    smallLaptop,
} from "./harness.mjs";
import { sample } from "./server.mjs";
import { codeIn, openAsStudent, resultOf, selectedCode, write } from "./student_page.mjs";

test("on a small laptop, an exception and the printed text are in sight, and lead to the line", async (t) => {
    const { page } = await openAsStudent(t, { device: smallLaptop });
    await write(
        page,
        'def attentionWeights(query, keys):\n    print("<b>", len(keys))\n    return keys[9]\n',
    );
    for (const action of ["Run", "Submit"]) {
        assert.match(await resultOf(page, action), /Runtime error.*IndexError.*Printed\s+<b> \d/s);
        assert.equal(await page.locator("#result .error").count(), 1);
        assert.deepEqual(await outOfSight(page, "#result .beside .output"), []);
        assert.equal(await page.locator("#result table").count(), 0);
    }
    await review(page, "student-exception");
    // The link leads to the code that the result is for.
    await page.getByLabel("Language").selectOption("Java");
    await page.getByRole("button", { name: /line 3/ }).click();
    assert.equal(await selectedCode(page), "    return keys[9]");
});

test("code below the function shows its traceback as a note, and what it printed", async (t) => {
    const { page } = await openAsStudent(t);
    await write(
        page,
        `${sample("correct.py")}\nprint("trying it")\nassert 1 + 1 == 3, "my check"\n`,
    );
    assert.match(
        await resultOf(page, "Run"),
        /Run passed.*Printed while the file loaded\s+trying it/s,
    );
    await assertText(page, "#result [role=note]", /AssertionError: my check/);
    await review(page, "student-note");

    await write(page, sample("correct.py").replace("attentionWeights", "softmax_of_scores"));
    assert.match(await resultOf(page, "Run"), /Run passed/);
    await assertText(page, "#result [role=note]", /softmax_of_scores/);

    await write(
        page,
        sample("correct.py").replace("    scale =", "    print(len(keys), 'keys')\n$&"),
    );
    await resultOf(page, "Run");
    await press(page, "Example 2: right");
    await assertText(page, "#result .beside .output", /^2 keys$/);
});

test("a notebook's error leads to the editor's line, and long prints hide no cause", async (t) => {
    const { page, workspace } = await openAsStudent(t, { device: smallLaptop });
    const upload = async (...sources) => {
        const cells = sources.map((source) => ({ cell_type: "code", source }));
        const notebook = JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 0 });
        await codeIn(page);
        await page.locator("#file").setInputFiles(workspace.write("mine.ipynb", notebook));
        await eventually(async () => assert((await codeIn(page)).includes(sources.at(-1))));
    };
    const chatter = 'for epoch in range(60):\n    print("epoch", epoch)';
    await upload(
        "import math",
        chatter,
        "",
        "def attentionWeights(q, k):\n    n = 9\n    return k[n]",
    );
    for (const action of ["Run", "Submit"]) {
        assert.match(await resultOf(page, action), /IndexError.*while the file loaded\s+epoch 0/s);
        assert.deepEqual(await outOfSight(page, "#result .error"), []);
    }
    await page.getByRole("button", { name: "Cell 4, line 3" }).click();
    assert.equal(await selectedCode(page), "    return k[n]");

    await upload(chatter, sample("no_scaling.py"));
    await resultOf(page, "Run");
    await screenshot(page, "student-notebook");
    assert.deepEqual(await outOfSight(page, "#result :is(.choices, .input)"), []);
});

test("an endless loop shows its print, its line and the cases that were not run", async (t) => {
    const { page } = await openAsStudent(t, { args: ["--time-limit", "0.3"] });
    await write(
        page,
        'def attentionWeights(query, keys):\n    print("so far")\n    while True: pass\n',
    );
    const result = await resultOf(page, "Run");
    assert.match(
        result,
        /Time limit exceeded\s+0 of 3 cases right, 2 not run.*line 3.*Printed\s+so far/s,
    );
    await press(page, "Example 2: not run");
    await assertText(
        page,
        "#result",
        /not run, because Example 1 ran out of time.*query = \[0, 0\]/s,
    );
});

/** Runs code, and gives the result's text and the line that its first link selects. */
async function runAndFollowLink(page, source) {
    await write(page, source);
    const result = await resultOf(page, "Run");
    assert(await page.locator("#result .line-link").count(), `no line in: ${result}`);
    await page.locator("#result .line-link").first().click();
    return { result, line: (await selectedCode(page)).trim() };
}

test("in C++, an empty vector and a missing return show the line and the cause", async (t) => {
    const { page } = await openAsStudent(t);
    await page.getByLabel("Language").selectOption("C++");
    const withBody = (statement, end = "    return s;\n}") =>
        [
            "#include <vector>",
            "using std::vector;",
            "vector<double> attentionWeights(vector<double> query, vector<vector<double>> keys) {",
            "    vector<double> s;",
            `    ${statement}`,
            end,
        ].join("\n");
    for (const [source, line, cause] of [
        [
            withBody("s[0] = query[0];"),
            "s[0] = query[0];",
            /index|subscript|out.of.(range|bounds)/i,
        ],
        [withBody("s.at(0) = query[0];"), "s.at(0) = query[0];", /out.of.range/],
        [
            withBody("s.resize(keys.size());", "} // the end"),
            "} // the end",
            /without return|no return/,
        ],
    ]) {
        const shown = await runAndFollowLink(page, source);
        assert.equal(shown.line, line, shown.result);
        assert.match(shown.result, cause);
    }
});

test("in C, a crash and a call of max show the line, and a debug printf is shown as printed", async (t) => {
    const { page } = await openAsStudent(t);
    await page.getByLabel("Language").selectOption("c");
    const startingWith = (statement) =>
        sample("correct_program.c").replace("    int n, d;", `    ${statement}\n$&`);

    const crash = "int *volatile s = 0; s[0] = 1;";
    const crashed = await runAndFollowLink(page, startingWith(crash));
    assert.equal(crashed.line, crash, crashed.result);
    assert.match(crashed.result, /Runtime error.*null pointer/s);

    const call = "scores[0] = max(query[0], query[1]);";
    const refused = await runAndFollowLink(page, startingWith(call));
    assert.equal(refused.line, call, refused.result);
    assert.match(refused.result, /Compile error.*max/s);
    assert.doesNotMatch(refused.result, /\.o\b/);

    await write(page, startingWith('printf("here I am\\n");'));
    const result = await resultOf(page, "Run");
    assert.match(result, /Printed\s+here I am/);
    assert.match(result, /stderr|standard error/);
});
