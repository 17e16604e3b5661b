// What the browser tests share. Each function takes the test's context, and tidies up after it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const desktop = { viewport: { width: 1440, height: 900 } };
export const phone = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };

/** A path inside the checkout. */
export function sourcePath(relative) {
    return fileURLToPath(new URL(`../../${relative}`, import.meta.url));
}

export const program = process.env.LOOKBACK_PROGRAM ?? sourcePath("build/dev/bin/lookback");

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

function findChromium() {
    const found = ["chromium", "chromium-browser", "google-chrome"]
        .flatMap((name) => process.env.PATH.split(":").map((folder) => path.join(folder, name)))
        .find((file) => fs.existsSync(file));
    assert(found, "Chromium is not on PATH: install it, or set CHROMIUM to its path");
    return found;
}

/** Opens `url` in a fresh Chromium. A script error or a breach of the page's policy fails the test. */
export async function openPage(t, url, options = desktop) {
    const browser = await chromium.launch({
        executablePath: process.env.CHROMIUM ?? findChromium(),
        args: ["--disable-gpu", "--disable-quic"],
    });
    const faults = [];
    t.after(async () => {
        await browser.close();
        assert.deepEqual(faults, []);
    });
    const page = await (await browser.newContext(options)).newPage();
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) {
            faults.push(message.text());
        }
    });
    await page.goto(url);
    return page;
}

/** Checks what is on screen with axe-core, and that the page does not scroll sideways. */
export async function assertAccessible(page) {
    await page.evaluate(createRequire(import.meta.url)("axe-core").source);
    const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(found, []);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    assert(width <= page.viewportSize().width, "the page is wider than the screen");
}

/** Saves NAME.png in the folder that SCREENSHOTS names, if it is set. */
export async function screenshot(page, name, options = {}) {
    if (process.env.SCREENSHOTS) {
        const file = path.join(process.env.SCREENSHOTS, `${name}.png`);
        await page.screenshot({ path: file, animations: "disabled", ...options });
    }
}
