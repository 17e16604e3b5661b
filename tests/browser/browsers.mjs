// Finding and starting the browser under test.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";

import playwright from "playwright-core";

/** The tests run in Chromium, unless LOOKBACK_BROWSER says "firefox". */
export const inFirefox = process.env.LOOKBACK_BROWSER === "firefox";

/** Where Firefox saves files. */
export const downloads = path.join(os.tmpdir(), `lookback-downloads-${process.pid}`);

/** Ubuntu's browsers are snaps, or scripts that start one. A snap cannot see a profile in /tmp. */
function isSnap(file) {
    const largestScript = 100_000;
    return (
        path.basename(fs.realpathSync(file)) === "snap" ||
        (fs.statSync(file).size < largestScript && fs.readFileSync(file).includes("/snap/bin/"))
    );
}

/** The first of these programs that is installed, unless the environment's `variable` names one. */
export function findProgram(variable, ...names) {
    const folders = [...process.env.PATH.split(":"), "/usr/sbin"];
    return (
        process.env[variable] ??
        names
            .flatMap((name) => folders.map((folder) => path.join(folder, name)))
            .find((file) => fs.existsSync(file) && !isSnap(file))
    );
}

/** The browser's path, if it is installed. */
export const browserProgram = inFirefox
    ? findProgram("FIREFOX", "firefox-esr", "firefox")
    : findProgram("CHROMIUM", "chromium", "chromium-browser", "google-chrome");

const firefoxOptions = {
    // Playwright's usual Firefox is a patched one. It drives a stock Firefox through WebDriver BiDi.
    channel: "moz-firefox",
    executablePath: browserProgram,
    downloadsPath: downloads,
    firefoxUserPrefs: {
        "browser.download.alwaysOpenPanel": false,
        // Starting processes and drawing animations would be much of a test's cost.
        "fission.autostart": false,
        "dom.ipc.processCount": 1,
        "dom.ipc.keepProcessesAlive.web": 1,
        "dom.ipc.processPrelaunch.enabled": false,
        "browser.newtab.preload": false,
        "ui.prefersReducedMotion": 1,
    },
};

const unwantedChromiumFeatures = [
    // Each new window would start processes for its own controls, at a quarter of a test's cost.
    "InitialWebUI,PreloadTopChromeWebUI,SpareRendererForSitePerProcess",
    "WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup,WebUIReloadButton",
    // This list replaces Playwright's own, which needs these off to follow a page, and to stay offline.
    "AvoidUnnecessaryBeforeUnloadCheckSync,BoundaryEventDispatchTracksNodeRemoval",
    "DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,RenderDocument",
    "DialMediaRouteProvider,MediaRouter,OptimizationHints,Translate",
];

const chromiumOptions = {
    executablePath: browserProgram,
    args: [
        "--disable-gpu",
        "--disable-quic",
        "--force-prefers-reduced-motion",
        `--disable-features=${unwantedChromiumFeatures.join(",")}`,
        // The headless shell has no back-forward cache without this.
        "--enable-bfcache",
    ],
    // Playwright turns this cache off, but the Back button of a real browser uses it.
    ignoreDefaultArgs: ["--disable-back-forward-cache"],
};

async function launchFirefox() {
    const browser = await playwright.firefox.launch(firefoxOptions);
    // Telling Playwright of every request is much of the cost of loading a page. Only its
    // internals can turn that off, so check this when its version changes. Tests must therefore not
    // use `waitForResponse` or `route`: network.mjs shows each request in both browsers.
    const session = playwright._connection.toImpl(browser)._browserSession;
    await session.send("session.unsubscribe", { events: ["network"] });
    return browser;
}

/** The headless shell is Chromium without a window's controls, which makes a page cheaper. */
function launchChromium() {
    const executablePath = findProgram("CHROMIUM", "chromium-headless-shell") ?? browserProgram;
    return playwright.chromium.launch({ ...chromiumOptions, executablePath });
}

export const launchBrowser = inFirefox ? launchFirefox : launchChromium;

/** The whole browser, as people run it, which keeps its history in the folder `profile`. */
export function launchWithProfile(profile) {
    return inFirefox
        ? playwright.firefox.launchPersistentContext(profile, firefoxOptions)
        : playwright.chromium.launchPersistentContext(profile, chromiumOptions);
}
