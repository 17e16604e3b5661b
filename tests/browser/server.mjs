import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import readline from "node:readline";
import { text } from "node:stream/consumers";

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
    if (!response.ok) {
        assert.fail(`${path}: ${response.status} ${await response.text()}`);
    }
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

/** Starts `lookback serve`, and gives the link that it prints. */
export async function serve(t, workspace, { port = "0", args = [], env = {} } = {}) {
    const server = spawn(program, ["serve", "--port", port, ...args], {
        cwd: workspace.root,
        env: { ...workspace.options.env, ...env },
        stdio: ["ignore", "pipe", "pipe"],
    });
    const complaints = text(server.stderr);
    const ended = once(server, "exit");
    const kill = () => {
        server.kill("SIGKILL");
        return ended;
    };
    t.after(kill);
    const [link] = await Promise.race([
        once(readline.createInterface(server.stdout), "line"),
        ended,
    ]);
    if (typeof link !== "string") {
        assert.fail(`the server did not start: ${await complaints}`);
    }
    return { link, port: new URL(link).port, kill };
}

/** Serves a class, and gives the teacher's link and the students'. `lines` are the roster's. */
export async function serveClass(t, workspace, lines, { args = [], ...options } = {}) {
    const roster = workspace.write("roster.csv", lines.join("\n"));
    const { link: teacher, ...server } = await serve(t, workspace, {
        ...options,
        args: ["--roster", roster, ...args],
    });
    const links = await (await callApi(teacher, "class/links.csv")).text();
    return { teacher, students: links.match(/https?:[^\s,]+/g), ...server };
}
