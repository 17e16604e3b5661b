// The page behind the proxy of docs/deployment.md, whose configuration is read from there.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import test from "node:test";

import { findProgram } from "./browsers.mjs";
import {
    assertText,
    desktop,
    eventually,
    makeWorkspace,
    openPage,
    press,
    sourcePath,
} from "./harness.mjs";
import { ask, sample, serveClass } from "./server.mjs";
import { append, assertCode, signOut, writeAndSave } from "./student_page.mjs";

async function freePort() {
    const server = net.createServer();
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { port } = server.address();
    await once(server.close(), "close");
    return port;
}

/** The documented server block, with this test's ports and certificate. */
function configuration(folder, port, lookbackPort) {
    const [, block] = fs
        .readFileSync(sourcePath("docs/deployment.md"), "utf8")
        .match(/```nginx\n(.*?)```/s);
    const server = block
        .replace("listen 443", `listen 127.0.0.1:${port}`)
        .replaceAll("/etc/ssl/lookback", folder)
        .replace("127.0.0.1:8080", `127.0.0.1:${lookbackPort}`);
    const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
        (kind) => `${kind}_temp_path ${folder}/${kind};`,
    );
    return `daemon off; master_process off; pid ${folder}/nginx.pid; events {}
        http { access_log off; ${temporary.join(" ")} ${server} }`;
}

async function startNginx(t, workspace, port, lookbackPort) {
    const inside = (name) => path.join(workspace.root, name);
    const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost".split(" ");
    const files = ["-keyout", inside("privkey.pem"), "-out", inside("fullchain.pem")];
    execFileSync("openssl", [...certificate, ...files], { stdio: "pipe" });
    const file = workspace.write("nginx.conf", configuration(workspace.root, port, lookbackPort));
    const program = findProgram("NGINX", "nginx");
    assert(program, "install nginx, or set NGINX to its path");
    const nginx = spawn(program, ["-e", "stderr", "-c", file], { stdio: "inherit" });
    t.after(() => nginx.kill("SIGKILL"));
    await eventually(async () => {
        const socket = net.connect(port, "127.0.0.1");
        await once(socket, "connect");
        socket.destroy();
    });
}

test("behind nginx with TLS, a student submits and types through a restart of the server", async (t) => {
    const workspace = makeWorkspace(t);
    const port = await freePort();
    const args = ["--public-url", `https://localhost:${port}`];
    const first = await serveClass(t, workspace, ["Student A"], {
        args: [...args, "--no-workers"],
    });
    await startNginx(t, workspace, port, first.port);
    assert(first.students[0].startsWith(`https://localhost:${port}/`));

    const page = await openPage(t, first.students[0], { ...desktop, ignoreHTTPSErrors: true });
    await writeAndSave(page, sample("correct.py"));
    assert.equal(page.url(), `https://localhost:${port}/`);
    await press(page, "Submit");
    await assertText(page, "#result", /Waiting for a free judge/);
    await page.reload();
    await assertText(page, "#result", /Waiting for a free judge/);

    await first.kill();
    await assertText(page, "#result", /Reconnecting… Your submission is safe/);
    await append(page, "# while it was down");
    await assertText(page, "#saved", /Saved in this browser only/);

    const second = await serveClass(t, workspace, ["Student A"], { args, port: first.port });
    await assertText(page, "#result", /Accepted.*Your code has changed/s);
    await assertText(page, "#saved", /Draft saved/);
    assert.equal((await ask(second.teacher, "class")).students[0].attempts, 1);

    await signOut(page);
    await page.goto(first.students[0]);
    await assertCode(page, `${sample("correct.py")}# while it was down`);
});
