// Loaded before every JavaScript program, and first of all by the function driver.
"use strict";

// V8 has read --stack-size by now. Putting the flag back to its default lets Node use the cached
// code of its own modules, which saves an eighth of a short run. `require("v8")` would cost as much.
try {
  const defaultSize = process.arch === "arm64" ? 864 : 984;
  /** @type {any} */ (process).binding("v8").setFlagsFromString(`--stack-size=${defaultSize}`);
} catch {
  // A Node without that binding only starts a little slower.
}

process.on("uncaughtExceptionMonitor", (error) => {
  if (process.listenerCount("uncaughtException") === 0) {
    require("./node_channel.cjs").replyWithError(error);
  }
});
