// node scoreboard.mjs RESULTS NAME...: the table of docs/peers.md, from what ./run peers left.
// If the runs do not bear out each library.json, it says why, prints no table, and exits with 1.
import { readFileSync } from "node:fs";

/**
 * @typedef {object} Finding
 * @property {string} sort "Bug", "Coarse" or "Design".
 * @property {string} [subject] By default, "path".
 * @property {string} law The search met it if a report of a law whose name begins so,
 * @property {string} seen with single spaces, matches this regular expression.
 * @property {string} [diagnosis] For a follower, the name that the report gives its bug.
 * @property {string} given
 * @property {string} asked
 * @property {number[]} expected
 */
/**
 * @typedef {object} Library
 * @property {string} name
 * @property {string} language
 * @property {boolean} [control] It must break no law.
 * @property {Record<string, string>} subjects
 * @property {Record<string, Finding>} findings
 */
/**
 * @typedef {object} Report
 * @property {{name: string, status: string}[]} laws
 * @property {{diagnosis: string | null, laws: string[]}[]} causes
 */

const [folder, ...names] = process.argv.slice(2);
/** @type {string[]} */
const faults = [];

/** @param {string | URL} file */
const read = (file) => readFileSync(file, "utf8");

/** @type {(name: string, subject: string) => Report} */
const reportOf = (name, subject) => JSON.parse(read(`${folder}/${name}/${subject}.json`));

/**
 * @param {string} name
 * @param {Finding} finding
 */
function wasMet(name, { subject = "path", law, seen }) {
    return read(`${folder}/${name}/${subject}.xml`)
        .replace(/\s+/g, " ")
        .split(" breaks ")
        .slice(1)
        .some((report) => report.startsWith(law) && new RegExp(seen).test(report));
}

/**
 * What the library alone gave. A confirmation prints a line for each finding: its key, and then
 * numbers or words.
 * @param {string} name
 * @param {string} key
 * @param {number[]} expected
 */
function wrongAnswer(name, key, expected) {
    const line = new RegExp(`^${key} (.*\\S)`, "m").exec(read(`${folder}/${name}/confirmations`));
    if (!line) throw new Error("the confirming program has no line for it");
    const words = line[1]
        .split(" ")
        .map((w) => w.replace(/^-?nan$/i, "NaN").replace(/inf$/, "Infinity"));
    if (!words.every((word) => word === "NaN" || !Number.isNaN(Number(word)))) return line[1];
    const got = words.map(Number);
    if (got.length !== expected.length) throw new Error(`${shown(got)} is unlike "expected"`);
    if (got.every((x, i) => Math.abs(x - expected[i]) < 0.1))
        throw new Error(`the library alone gives ${shown(got)}, which is right`);
    return shown(got);
}

/** @param {number[]} numbers */
function shown(numbers) {
    const text = numbers.map((x) => Number(x.toFixed(2))).join(", ");
    return numbers.length > 1 ? `(${text})` : text;
}

/**
 * Its sort, and for a follower the diagnosis that the run gave.
 * @param {string} name
 * @param {Finding} finding
 */
function verdict(name, { sort, subject = "path", law, diagnosis }) {
    if (!["Bug", "Coarse", "Design"].includes(sort)) throw new Error(`there is no sort ${sort}`);
    const { laws, causes } = reportOf(name, subject);
    const given = causes
        .filter((cause) => cause.laws.some((broken) => broken.startsWith(law)))
        .map((cause) => cause.diagnosis ?? "none");
    if (!given.includes(diagnosis ?? "none"))
        throw new Error(`the run's diagnosis is ${given.join(" or ")}, not ${diagnosis ?? "none"}`);
    if (!laws.some((each) => /^(follower|graph)\//.test(each.name))) return sort;
    if (!diagnosis) return `${sort}, with no diagnosis`;
    return `${sort}: [\`${diagnosis}\`](diagnoses.md#${diagnosis})`;
}

/**
 * The cells of each finding.
 * @param {string} name
 * @param {Library} library
 */
function findings(name, library) {
    return Object.entries(library.findings).flatMap(([key, finding]) => {
        const { given, asked, expected } = finding;
        try {
            const got = wrongAnswer(name, key, expected);
            if (!wasMet(name, finding)) throw new Error("the search did not meet it");
            return [[verdict(name, finding), given, asked, shown(expected), got]];
        } catch (error) {
            faults.push(`${name}'s finding ${key}: ${/** @type {Error} */ (error).message}`);
            return [];
        }
    });
}

/**
 * @param {string} name
 * @param {Library} library
 */
function lawsBroken(name, library) {
    const counts = Object.keys(library.subjects).map((subject) => {
        const run = reportOf(name, subject).laws.filter((law) => law.status !== "skipped");
        const broken = run.filter((law) => law.status === "broken");
        const held = run.filter((law) => law.status === "holds");
        const fault = (/** @type {string} */ what) => faults.push(`${name}'s ${subject} ${what}`);
        if (run.length === 0 || broken.length + held.length < run.length)
            fault("was not checked in full");
        if (broken.length > 0 && library.control)
            fault(`is a control, and broke ${broken[0].name}`);
        else if (broken.length > 0 && Object.keys(library.findings).length === 0)
            fault(`broke ${broken[0].name}, but no finding is listed`);
        return `${subject} ${broken.length}/${run.length}`;
    });
    return counts.join(", ");
}

const table = [
    ["Library", "Version", "Laws broken", "Sort", "Given", "Asked for", "Expected", "Got"],
];
const languages = new Set();
let withBugs = 0;
for (const name of names) {
    /** @type {Library} */
    const library = JSON.parse(read(new URL(`${name}/library.json`, import.meta.url)));
    const version = read(`${folder}/${name}/version`).trim();
    if (!/^\d/.test(version)) faults.push(`${name} has no version`);
    const none = [library.control ? "None, as a control" : "None", "", "", "", ""];
    const [first = none, ...rest] = findings(name, library);
    const title = `**${library.name}** (${library.language})`;
    table.push([title, version, lawsBroken(name, library), ...first]);
    table.push(...rest.map((cells) => ["", "", "", ...cells]));
    languages.add(library.language);
    if (Object.values(library.findings).some(({ sort }) => sort === "Bug")) ++withBugs;
}
if (faults.length > 0) {
    console.error(`The scoreboard would be wrong:\n  ${faults.join("\n  ")}`);
    process.exit(1);
}
const [heading, ...rows] = table.map(
    (cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`,
);
console.log([heading, "|---|---|---|---|---|---|---|---|", ...rows].join("\n"));
console.log(
    `\nLibraries: ${names.length}. Languages: ${languages.size}. With a confirmed bug: ${withBugs}.`,
);
