// Loaded before a program's quick run. The first console.log loads Node's streams, a tenth of a
// short run, and printing one string or number needs none of them.
"use strict";

const { writeSync } = require("fs");

const { log } = console;
console.log = (...items) => {
  if (items.length === 1 && ["string", "number"].includes(typeof items[0])) {
    writeSync(1, `${items[0]}\n`);
  } else {
    log(...items);
  }
};
