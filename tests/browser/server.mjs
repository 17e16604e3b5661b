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

/** The same, for the answer's JSON. */
export async function ask(link, path, body) {
    return (await callApi(link, path, body)).json();
}

/** Submits Python code, unless `more` says otherwise, and waits for its result. */
export async function handIn(link, source, more = {}) {
    const body = { language: "python", mode: "submit", source, ...more };
    const { id } = await ask(link, "submissions", body);
    for (;;) {
        const submission = await ask(link, `submissions/${id}?wait=30`);
        if (submission.state === "done") {
            return submission;
        }
    }
}

/** Writes the folder of an exercise that is attention under another title, for `--exercise`. */
export function attentionAs(workspace, name, title, more = "") {
    workspace.write(`${name}/exercise.toml`, `based_on = "attention"\ntitle = "${title}"\n${more}`);
    return ["--exercise", `./${name}`];
}

/**
 * Starts `lookback serve` for a class, and gives the teacher's link and the students'. The roster is
 * a list of its lines.
 */
export async function serveClass(t, workspace, lines, { port = "0", args = [] } = {}) {
    const roster = workspace.write("roster.csv", lines.join("\n"));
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
    return { teacher, students: links.match(/https?:[^\s,]+/g), port: new URL(teacher).port, kill };
}
