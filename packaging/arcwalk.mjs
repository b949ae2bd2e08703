#!/usr/bin/env node
// What npm installs as `arcwalk`. It runs this machine's program, and ends as that ends.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { constants } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

/** @param {string} message */
function fail(message) {
    console.error(`arcwalk: ${message}`);
    process.exit(2);
}

const platform = `${process.platform}-${process.arch}`;
const folder = fileURLToPath(new URL(`bin/${platform}`, import.meta.url));
if (!existsSync(folder)) fail(`this package has no program for ${platform}`);

// The program prints its name in each line for the user to type, and npm's is seldom on PATH. On
// Windows it finds its own.
const [, script, ...words] = process.argv;
const nearby = relative("", script);
const argv0 = nearby.startsWith("node_modules") ? nearby : script;
const child = spawn(join(folder, "arcwalk"), words, { argv0, stdio: "inherit" });
child.on("error", (error) => fail(error.message));

for (const signal of /** @type {const} */ (["SIGHUP", "SIGINT", "SIGTERM"])) {
    process.on(signal, () => child.kill(signal));
}
child.on("exit", (status, signal) => {
    if (signal === null) process.exit(status);
    process.exitCode = 128 + constants.signals[signal]; // A container's first process survives it.
    // Node ignores some signals, such as SIGPIPE, until they have had a listener and lost it.
    if (signal !== "SIGKILL") process.on(signal, () => {}).removeAllListeners(signal);
    process.kill(process.pid, signal);
});
