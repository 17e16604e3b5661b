// What the browser tests share. Each function takes the test's context, and tidies up after it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { downloads, inFirefox, launchBrowser } from "./browsers.mjs";

/** Only a test that fails waits this long. */
const patienceMilliseconds = Number(process.env.PATIENCE ?? 60_000);

export const desktop = { viewport: { width: 1440, height: 900 } };
export const smallLaptop = { viewport: { width: 1366, height: 650 } };
export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** A path inside the checkout. */
export function sourcePath(relative) {
    return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

export const program = process.env.LOOKBACK_PROGRAM ?? sourcePath("build/release/bin/lookback");

/** A temporary folder in which to run the real program, with a state folder of its own. */
export function makeWorkspace(t) {
    const root = fs.mkdtempSync(path.join(os.tmpdir(), "lookback-test-"));
    t.after(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
    const options = {
        cwd: root,
        env: { ...process.env, XDG_STATE_HOME: path.join(root, "state") },
    };
    return {
        root,
        options,
        write(relative, contents) {
            const file = path.join(root, relative);
            fs.mkdirSync(path.dirname(file), { recursive: true });
            fs.writeFileSync(file, contents);
            return file;
        },
        /** Gives what `lookback ARGS…` prints, and throws unless it exits with 0. */
        run: (...args) => execFileSync(program, args, { ...options, encoding: "utf8" }),
    };
}

// Starting a browser costs more than most tests do, so those of one process share it.
let launched;
after(async () => {
    await (await launched)?.close();
    fs.rmSync(downloads, { recursive: true, force: true });
});

/**
 * Opens `url` as on a device of its own, with no cookies or storage. A script error or a breach of
 * the page's policy, in any of its tabs, fails the test.
 */
export async function openPage(t, url, options = desktop) {
    launched ??= launchBrowser();
    // The headless shell refuses a page the clipboard, which the whole browser allows after a click.
    const permissions = inFirefox ? undefined : ["clipboard-write"];
    const context = await (await launched).newContext({ locale: "en-US", permissions, ...options });
    const faults = [];
    t.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    context.setDefaultTimeout(patienceMilliseconds);
    context.on("weberror", (event) => {
        const { name, message } = event.error();
        // Firefox reports a refused request even though the page has caught and shown it.
        if (!(inFirefox && name === "ApiError")) {
            faults.push(message);
        }
    });
    context.on("console", (message) => {
        if (/Content.Security.Policy/.test(message.text())) {
            faults.push(message.text());
        }
    });
    const page = await context.newPage();
    await page.goto(url);
    return page;
}

/** Opens `url` in another tab of the same browser. */
export async function openTab(page, url) {
    const tab = await page.context().newPage();
    await tab.goto(url);
    return tab;
}

/** Repeats `check` until it does not throw. */
export async function eventually(check) {
    const pollMilliseconds = 50;
    for (const deadline = Date.now() + patienceMilliseconds; ;) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > deadline) {
                throw error;
            }
        }
        await new Promise((resolve) => setTimeout(resolve, pollMilliseconds));
    }
}

/** Waits until the text of a locator, or of the page's element with this selector, matches. */
export function assertText(page, selector, pattern) {
    const locator = typeof selector === "string" ? page.locator(selector) : selector;
    return eventually(async () => assert.match(await locator.innerText(), pattern));
}

/** Clicks a button by its whole name, in a page or in a part of one. */
export function press(scope, name) {
    return scope.getByRole("button", { name, exact: true }).click();
}

/** The name and the bytes of the file that `action` makes the browser save. */
export async function downloaded(page, action) {
    if (!inFirefox) {
        const [download] = await Promise.all([page.waitForEvent("download"), action()]);
        return {
            name: download.suggestedFilename(),
            bytes: fs.readFileSync(await download.path()),
        };
    }
    // Playwright hears nothing of a download from a stock Firefox.
    fs.rmSync(downloads, { recursive: true, force: true });
    fs.mkdirSync(downloads);
    await action();
    return eventually(() => {
        const [name, ...parts] = fs.readdirSync(downloads);
        const bytes = fs.readFileSync(path.join(downloads, name));
        assert(parts.length === 0 && bytes.length > 0, "the download is not complete");
        return { name, bytes };
    });
}

const axeSource = fs.readFileSync(
    sourcePath("tests/browser/node_modules/axe-core/axe.min.js"),
    "utf8",
);

/** Checks that the page does not scroll sideways, and what is on screen with axe-core. */
export async function assertAccessible(page, axeOptions = {}) {
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= page.viewportSize().width, "the page is wider than the screen");
    // axe-core is slow, and would read the same markup and colours in both browsers.
    if (inFirefox) {
        return;
    }
    if (!(await page.evaluate(() => "axe" in window))) {
        await page.evaluate(axeSource);
    }
    const violations = await page.evaluate(
        async (options) => (await window.axe.run(options)).violations,
        { preload: false, resultTypes: ["violations"], ...axeOptions },
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(found, []);
}

/** Saves NAME.png in the folder that SCREENSHOTS names, if it is set. */
export async function screenshot(page, name, options = {}) {
    // In Firefox, Playwright first adds a style, which the page's policy refuses.
    if (process.env.SCREENSHOTS && !inFirefox) {
        const file = path.join(process.env.SCREENSHOTS, `${name}.png`);
        await page.screenshot({ path: file, animations: "disabled", ...options });
    }
}

const colourRules = ["color-contrast", "link-in-text-block"];

/** Checks a screen in the light theme and in the dark one, which differs only in its colours. */
export async function review(page, name) {
    for (const scheme of ["light", "dark"]) {
        await page.evaluate(
            (value) => (document.documentElement.style.colorScheme = value),
            scheme,
        );
        await screenshot(page, `${name}-${scheme}`);
        await assertAccessible(page, scheme === "dark" ? { runOnly: colourRules } : {});
    }
    await page.evaluate(() => (document.documentElement.style.colorScheme = ""));
}

/** The elements that match and are shown, but are not wholly on the screen and clear of others. */
export function outOfSight(page, selector) {
    return page.locator(selector).evaluateAll((elements) =>
        elements
            .filter((each) => each.checkVisibility())
            .filter((each) => {
                const { left, right, top, bottom } = each.getBoundingClientRect();
                const [across, down] = [(left + right) / 2, (top + bottom) / 2];
                const edges = [
                    [left + 2, down],
                    [right - 2, down],
                    [across, top + 2],
                    [across, bottom - 2],
                ];
                return !edges.every(([x, y]) => each.contains(document.elementFromPoint(x, y)));
            })
            .map((each) => each.textContent),
    );
}
