// Chromium's getPointAtLength. The client runs in the page, and this relays its lines.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { openPage } from "./browser.mjs";
/** @import { Given } from "../../../clients/javascript/arcwalk.mjs" */

class Path {
    /** @param {Given} given */
    constructor({ svg }) {
        this.path = globalThis.document.createElementNS("http://www.w3.org/2000/svg", "path");
        this.path.setAttribute("d", svg);
    }
    length() {
        return this.path.getTotalLength();
    }
    /** @param {number} s */
    position(s) {
        return this.path.getPointAtLength(s);
    }
}

const client = readFileSync(new URL("../../../clients/javascript/arcwalk.mjs", import.meta.url));
const page = await openPage();
await page.evaluate(`import("data:text/javascript;base64,${client.toString("base64")}")
    .then((client) => { globalThis.answer = client.answerer(${Path}); })`);
for await (const line of createInterface({ input: process.stdin }))
    console.log(await page.evaluate(`answer(${JSON.stringify(line)})`));
await page.close();
