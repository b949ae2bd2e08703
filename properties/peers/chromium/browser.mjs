// A blank page in the `chromium` on PATH, driven through a pipe. It exits when the pipe closes.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
/** @import { Readable, Writable } from "node:stream" */

export async function openPage() {
    const profile = mkdtempSync(join(tmpdir(), "arcwalk-chromium-"));
    const flags = [
        ...["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"],
        ...["--disable-background-networking", "--disable-component-update"],
        ...["--host-resolver-rules=MAP * ~NOTFOUND", "--remote-debugging-pipe"],
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
        `--user-data-dir=${profile}`,
    ];
    const browser = spawn("chromium", flags, {
        stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
    });
    const requests = /** @type {Writable} */ (browser.stdio[3]);
    const chunks = /** @type {Readable} */ (browser.stdio[4]).setEncoding("utf8").iterator();
    let id = 0;
    let unread = "";

    /**
     * One call of the DevTools protocol. Events on the way are dropped.
     * @param {string} method
     * @param {object} params
     * @param {string} [sessionId]
     */
    async function call(method, params, sessionId) {
        requests.write(JSON.stringify({ id: ++id, method, params, sessionId }) + "\0");
        for (;;) {
            while (!unread.includes("\0")) {
                const { value, done } = await chunks.next();
                if (done) throw new Error("Chromium has exited");
                unread += value;
            }
            const end = unread.indexOf("\0");
            const message = JSON.parse(unread.slice(0, end));
            unread = unread.slice(end + 1);
            if (message.id === id) return message.result;
        }
    }

    const { targetId } = await call("Target.createTarget", { url: "about:blank" });
    const { sessionId } = await call("Target.attachToTarget", { targetId, flatten: true });
    return {
        /** @type {(expression: string) => Promise<unknown>} */
        async evaluate(expression) {
            const params = { expression, awaitPromise: true, returnByValue: true };
            const { result, exceptionDetails } = await call("Runtime.evaluate", params, sessionId);
            if (exceptionDetails) throw new Error(result.description);
            return result.value;
        },
        async close() {
            requests.end();
            await once(browser, "exit");
            rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
        },
    };
}
