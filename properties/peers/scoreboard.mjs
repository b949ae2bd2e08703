// node scoreboard.mjs RESULTS NAME...: the table of docs/peers.md, from what ./run peers left.
// A finding of a library.json gets a row only if the search met it and the library alone shows it.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Finding
 * @property {"Bug" | "Coarse" | "Design"} sort
 * @property {string} [subject] By default, "path".
 * @property {string} law The search met it if a report of a law whose name begins so,
 * @property {string} seen with single spaces, matches this regular expression.
 * @property {string} given
 * @property {string} asked
 * @property {number[]} expected
 */
/** @typedef {{name: string, language: string, subjects: object, findings: Record<string, Finding>}} Library */
/** @typedef {{laws: {status: string}[]}} Results */

const [folder, ...names] = process.argv.slice(2);

/** @param {string | URL} file */
const read = (file) => readFileSync(file, "utf8");

/**
 * @param {string} name
 * @param {Finding} finding
 */
function wasMet(name, { subject = "path", law, seen }) {
    return read(`${folder}/${name}/${subject}.xml`)
        .replace(/\s+/g, " ")
        .split(" breaks ")
        .some((report) => report.startsWith(law) && new RegExp(seen).test(report));
}

/**
 * What the library alone gave, unless that is the right answer. A confirmation prints a line for
 * each finding: its key, and then numbers or words.
 * @param {string} name
 * @param {string} key
 * @param {number[]} expected
 */
function wrongAnswer(name, key, expected) {
    const line = new RegExp(`^${key} (.+)`, "m").exec(read(`${folder}/${name}/confirmations`));
    if (!line) throw new Error(`${name} has no confirmation of ${key}`);
    const words = line[1]
        .split(" ")
        .map((w) => w.replace(/^-?nan$/i, "NaN").replace(/inf$/, "Infinity"));
    if (!words.every((word) => word === "NaN" || !Number.isNaN(Number(word)))) return line[1];
    const got = words.map(Number);
    return got.every((x, i) => Math.abs(x - expected[i]) < 0.1) ? undefined : shown(got);
}

/** @param {number[]} numbers */
function shown(numbers) {
    const text = numbers.map((x) => Number(x.toFixed(2))).join(", ");
    return numbers.length > 1 ? `(${text})` : text;
}

/**
 * @param {string} name
 * @param {Library} library
 */
function lawsBroken(name, library) {
    const counts = Object.keys(library.subjects).map((subject) => {
        /** @type {Results} */
        const { laws } = JSON.parse(read(`${folder}/${name}/${subject}.json`));
        const run = laws.filter((law) => law.status !== "skipped");
        return `${subject} ${run.filter((law) => law.status !== "holds").length}/${run.length}`;
    });
    return counts.join(", ");
}

/** @param {string[]} cells */
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);

row("Library", "Version", "Laws broken", "Sort", "Given", "Asked for", "Expected", "Got");
console.log("|---|---|---|---|---|---|---|---|");
const languages = new Set();
let withBugs = 0;
for (const name of names) {
    /** @type {Library} */
    const library = JSON.parse(read(new URL(`${name}/library.json`, import.meta.url)));
    const rows = Object.entries(library.findings).flatMap(([key, finding]) => {
        const { sort, given, asked, expected } = finding;
        const got = wrongAnswer(name, key, expected);
        if (got && wasMet(name, finding)) return [[sort, given, asked, shown(expected), got]];
        console.error(`Left out: ${name}'s ${key}, ${got ? "not met by the search" : "now right"}`);
        return [];
    });
    const version = read(`${folder}/${name}/version`).trim();
    const heading = [
        `**${library.name}** (${library.language})`,
        version,
        lawsBroken(name, library),
    ];
    row(...heading, ...(rows[0] ?? ["None", "", "", "", ""]));
    for (const cells of rows.slice(1)) row("", "", "", ...cells);
    languages.add(library.language);
    if (rows.some(([sort]) => sort === "Bug")) ++withBugs;
}
console.log(
    `\nLibraries: ${names.length}. Languages: ${languages.size}. With a confirmed bug: ${withBugs}.`,
);
