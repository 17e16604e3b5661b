// `node share.mjs 2 3` runs the second of three shares of the test files, all in one browser.
import fs from "node:fs";

const [share, shares] = process.argv.slice(2).map(Number);
const files = fs
    .readdirSync(new URL(".", import.meta.url))
    .filter((name) => name.endsWith(".test.mjs"))
    .sort()
    .filter((_, index) => index % shares === share - 1);
await Promise.all(files.map((name) => import(`./${name}`)));
