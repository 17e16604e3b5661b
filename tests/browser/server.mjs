import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import readline from "node:readline";

import { program, sourcePath } from "./harness.mjs";

/** A sample submission, without the line that declares its verdict. */
export function sample(name) {
    return fs.readFileSync(sourcePath(`solution/examples/${name}`), "utf8").replace(/.*\n/, "");
}

/** Calls the API as whoever has `link`. With a body, it is a POST. */
export async function callApi(link, path, body) {
    const response = await fetch(new URL(`/api/${path}`, link), {
        method: body ? "POST" : "GET",
        headers: { Authorization: `Bearer ${new URL(link).searchParams.get("token")}` },
        body: JSON.stringify(body),
    });
    assert(response.ok, `${path}: ${response.status}`);
    return response;
}

/** Starts `lookback serve` for a class, and gives the teacher's link and the students'. */
export async function serveClass(t, workspace, names, { port = "0", args = [] } = {}) {
    const roster = workspace.write("roster.txt", names.join("\n"));
    const server = spawn(program, ["serve", "--port", port, "--roster", roster, ...args], {
        ...workspace.options,
        stdio: ["ignore", "pipe", "inherit"],
    });
    const ended = once(server, "exit");
    const kill = () => {
        server.kill("SIGKILL");
        return ended;
    };
    t.after(kill);
    const [teacher] = await Promise.race([
        once(readline.createInterface(server.stdout), "line"),
        ended,
    ]);
    assert.match(String(teacher), /^http:/, "the server did not start");
    const links = await (await callApi(teacher, "class/links.csv")).text();
    return { teacher, students: links.match(/http:\S+/g), kill };
}
