// `node share.mjs 2 3` runs the second of three shares of the test files, all in one browser.
import assert from "node:assert/strict";
import fs from "node:fs";

import { browserProgram, inFirefox } from "./browsers.mjs";

const [share, shares] = process.argv.slice(2).map(Number);
const files = fs
    .readdirSync(new URL(".", import.meta.url))
    .filter((name) => name.endsWith(".test.mjs"))
    .sort()
    .filter((_, index) => index % shares === share - 1);

// A missing browser is treated as tests/support/optional_packages.hpp treats a Python package.
if (!browserProgram) {
    const browser = inFirefox ? "Firefox" : "Chromium";
    const reason = `this test needs ${browser}, which is not installed, or only as a snap`;
    assert(process.env.LOOKBACK_TEST_EVERYTHING === undefined, reason);
    console.log(`Left out: ${reason}`);
    const skipped = 77;
    process.exit(skipped);
}

await Promise.all(files.map((name) => import(`./${name}`)));
