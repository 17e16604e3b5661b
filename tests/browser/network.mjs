// A network between the browser and the server that a test can break.
import { once } from "node:events";
import http from "node:http";

/**
 * Gives `link` by way of a proxy. Set `rule` to a function of "METHOD /path" that returns, or
 * promises, "drop request" or "drop answer". Anything else lets the exchange through.
 */
export async function unreliableNetwork(t, link) {
    const address = new URL(link);
    const { port } = address;
    const network = { rule: () => {} };
    const proxy = http.createServer(async (request, response) => {
        const { method, url: path, headers } = request;
        const fate = await network.rule(`${method} ${path}`);
        // Cut off in mid-answer, since browsers silently repeat a request that gets no bytes at all.
        const drop = () =>
            response.writeHead(200, { "Content-Length": 100 }).write("{", () => response.destroy());
        if (fate === "drop request") {
            drop();
            return;
        }
        const onward = http.request({ host: "127.0.0.1", port, method, path, headers }, (answer) =>
            fate === "drop answer"
                ? answer.resume().on("end", drop)
                : answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
        );
        request.pipe(onward).on("error", () => response.destroy());
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    t.after(() => {
        proxy.close();
        proxy.closeAllConnections();
    });
    address.port = proxy.address().port;
    return Object.assign(network, { link: address.href });
}

/** Holds back the requests that match, until the function that it returns is called. */
export function holdBack(network, pattern) {
    let release;
    const released = new Promise((resolve) => (release = resolve));
    network.rule = (request) => pattern.test(request) && released;
    return release;
}
