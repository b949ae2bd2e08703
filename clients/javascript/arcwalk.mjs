// The JavaScript client of `arcwalk verify`, protocol 1. Give `serve` a class: a path, or a
// follower if it has `update`, or a romlist reader if it has `readPayload`. Each optional method that
// it has brings more laws.

/** @typedef {ArrayLike<number> | {x: number, y: number, z?: number}} Point */
/** @typedef {[x: number, y: number, ...z: number[]]} Coordinates */

/**
 * What a path or a follower is made from.
 * @typedef {object} Given
 * @property {Coordinates[]} waypoints If its input is "waypoints".
 * @property {Coordinates[][]} segments If it is "segments": 2, 3 or 4 Bézier points each.
 * @property {string} svg The segments as SVG path data, in 2D.
 * @property {boolean} closed
 * @property {Coordinates[]} nodes If it is "graph", for a follower. It starts on node 0.
 * @property {{from: number, to: number, weight: number}[]} ways Straight, and one-way.
 * @property {number} seed For its choices on a graph, if it wants one.
 * @property {number} speed A follower's, in distance a second.
 * @property {"Stop" | "Wrap" | "Bounce"} ends What a follower does at the end.
 */

/**
 * @typedef {object} Path
 * @property {() => number} length
 * @property {(distance: number) => Point} position
 * @property {(distance: number) => Point} [facing] A unit vector.
 * @property {(distance: number) => Point} [up] A unit vector, in 3D.
 * @property {(point: Coordinates) => number} [closest] The distance of the nearest place.
 * @property {(point: Coordinates, from: number, to: number) => number} [closestWithin]
 * @property {() => Path} [reverse] A new path.
 * @property {(from: number, to: number) => Path} [slice] A new path.
 */

/**
 * @typedef {object} Follower
 * @property {(seconds: number) => void} update
 * @property {() => Point} position
 * @property {() => Point} [facing]
 * @property {() => boolean} [finished]
 * @property {(speed: number) => void} [setSpeed]
 * @property {() => number[]} [reached] The waypoints or nodes reached in the last update, in order.
 * @property {() => void} [pause] For the trait `pauses`.
 * @property {() => void} [resume] For the trait `pauses`.
 * @property {(waits: number[]) => void} [setWaits] For the trait `waits`: seconds by waypoint.
 * @property {(way: number, open: boolean) => void} [setOpen] On a graph. Every way starts open.
 */

/**
 * It gives an object for each record, with whichever fields it reads. To refuse, it throws.
 * @typedef {object} Reader
 * @property {(payload: Uint8Array) => Iterable<object>} readPayload
 * @property {(file: Uint8Array) => Iterable<object>} [readFile] For a ZLB file.
 * @property {(payload: Uint8Array) => Uint8Array} [writePayload] It reads that, and writes it again.
 */

/**
 * @typedef {object} About
 * @property {"segments" | "waypoints" | "graph"} [input] By default, segments.
 * @property {2 | 3} [dimensions] By default, 2.
 * @property {"everyday" | "metres"} [preset] The traits to start from. By default, everyday.
 * @property {Record<string, unknown>} [traits] Those that differ from the preset's.
 * @property {string} [name]
 * @property {string} [version]
 */

/** @typedef {new (given: Given) => Path | Follower | Reader} Subject */
/**
 * @typedef {Given & {id: number, call: string, handle: number, handles: number[], into: number,
 *     distances: number[], point: Coordinates, from: number, to: number, seconds: number,
 *     times: number, waits: number[], way: number, open: boolean, payload: string,
 *     file: string}} Request
 */

const required = {
    path: ["length", "position"],
    follower: ["update", "position"],
    romlist: ["readPayload"],
};
const orUpdate = ", and a follower the method update";
const capabilities = {
    path: ["facing", "up", "closest", "closestWithin", "reverse", "slice"],
    follower: ["facing", "finished", "setSpeed", "reached"],
    romlist: ["readFile", "writePayload"],
};
// These go by their traits, since an adapter may inherit other methods of the same names.
const traitOf = { pause: "pauses", resume: "pauses", setWaits: "waits" };

// JSON has no NaN or infinity, so they travel as strings.
/** @type {(key: string, value: unknown) => unknown} */
const unquote = (_, value) =>
    typeof value === "string" && /^(NaN|-?Infinity)$/.test(value) ? Number(value) : value;
/** @type {(key: string, value: unknown) => unknown} */
const quote = (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value;

/** @type {(from: object | null, name: string) => object | undefined} A getter is no method. */
const methodOf = (from, name) =>
    from === null
        ? undefined
        : (Object.getOwnPropertyDescriptor(from, name)?.value ??
          methodOf(Object.getPrototypeOf(from), name));

/** @param {string} digits */
const fromHex = (digits) =>
    Uint8Array.from(digits.match(/../g) ?? [], (pair) => parseInt(pair, 16));

/**
 * A reader's value as JSON should have it: bytes in hex, and a vector or a typed array as an array.
 * @param {unknown} value
 * @returns {unknown}
 */
function plain(value) {
    if (value instanceof Uint8Array)
        return Array.from(value, (byte) => byte.toString(16).padStart(2, "0")).join("");
    if (typeof value !== "object" || value === null) return value;
    if (Symbol.iterator in value)
        return Array.from(/** @type {Iterable<unknown>} */ (value), plain);
    const members = Object.entries(value).map(([key, member]) => {
        const isVector = key === "position" && member?.z !== undefined;
        return [key, isVector ? [member.x, member.y, member.z] : plain(member)];
    });
    return Object.fromEntries(members);
}

/**
 * A function from a line of request to its line of reply. It runs in a browser too.
 * @param {Subject} Subject
 * @param {About} about
 * @returns {(line: string) => string}
 */
export function answerer(Subject, { input = "segments", dimensions = 2, ...about } = {}) {
    const moves = "update" in Subject.prototype;
    const kind = "readPayload" in Subject.prototype ? "romlist" : moves ? "follower" : "path";
    const optional = [...capabilities[kind], ...(input === "graph" ? ["setOpen"] : [])];
    const can = optional.filter((name) => name in Subject.prototype);
    /** @type {Map<number, Path | Follower | Reader>} */
    const held = new Map();

    /** @param {Point} p Copied at once, since libraries reuse their vectors. */
    function copy(p) {
        const axes = p && typeof p === "object" && "x" in p ? [p.x, p.y, p.z] : Array.from(p ?? []);
        if (axes.length >= dimensions) return axes.slice(0, dimensions);
        throw new TypeError(`a position or a facing is ${JSON.stringify(p)}, and not a point`);
    }

    /** @type {<T>(name: string, call: () => T) => T | undefined} A field of that name is no method. */
    const ifHas = (name, call) => (name in Subject.prototype ? call() : undefined);

    /** @type {(handle: number, path: Path) => object} */
    function keep(handle, path) {
        held.set(handle, path);
        return { length: path.length() };
    }

    /** @param {Request} request */
    function askPath(request) {
        const { handle, into, distances, point, from, to } = request;
        const path = /** @type {Required<Path>} */ (held.get(handle));
        /** @param {"position" | "facing" | "up"} name */
        const each = (name) => ifHas(name, () => distances.map((s) => copy(path[name](s))));
        switch (request.call) {
            case "build":
                return keep(handle, /** @type {Path} */ (new Subject(request)));
            case "sample":
                return { positions: each("position"), facings: each("facing"), ups: each("up") };
            case "closest":
                if (from === undefined) return { distance: path.closest(point) };
                return { distance: path.closestWithin(point, from, to) };
            case "reverse":
                return keep(into, path.reverse());
            case "slice":
                return keep(into, path.slice(from, to));
        }
    }

    /** @param {Request} request */
    function askFollower(request) {
        const { call, handle, seconds, times, speed, waits, way, open } = request;
        if (call === "start") held.set(handle, new Subject(request));
        const follower = /** @type {Required<Follower> | undefined} */ (held.get(handle));
        if (call === "update") for (let i = 0; i < times; ++i) follower?.update(seconds);
        if (call === "setSpeed") follower?.setSpeed(speed);
        if (call === "pause" || call === "resume") follower?.[call]();
        if (call === "setWaits") follower?.setWaits(waits);
        if (call === "setOpen") follower?.setOpen(way, open);
        return (
            follower && {
                position: copy(follower.position()),
                facing: ifHas("facing", () => copy(follower.facing())),
                finished: ifHas("finished", () => follower.finished()),
                reached: ifHas("reached", () => follower.reached()),
            }
        );
    }

    /** @param {Request} request */
    function askReader(request) {
        const { call, payload, file } = request;
        const reader = /** @type {Required<Reader>} */ (new Subject(request));
        if (call === "read") return { objects: plain(reader.readPayload(fromHex(payload))) };
        if (call === "readFile") return { objects: plain(reader.readFile(fromHex(file))) };
        if (call === "writePayload")
            return { payload: plain(reader.writePayload(fromHex(payload))) };
    }

    function hello() {
        for (const name of [...required[kind], ...can]) {
            const sort = methodOf(Subject.prototype, name)?.constructor.name;
            if (sort === "AsyncFunction") return { error: `the method ${name} must not be async` };
            if (sort === undefined && !can.includes(name))
                return { error: `a ${kind} needs the method ${name}${moves ? "" : orUpdate}` };
        }
        for (const [name, trait] of Object.entries(traitOf)) {
            if (about.traits?.[trait] === true && !(name in Subject.prototype))
                return { error: `the trait ${trait} needs the method ${name}` };
        }
        return { kind, input, dimensions, can, traits: {}, ...about };
    }

    /** @param {Request} request */
    function ask(request) {
        if (request.call === "hello") return hello();
        if (request.call === "free") return request.handles.forEach((h) => held.delete(h)) ?? {};
        if (kind === "romlist") return askReader(request);
        return kind === "path" ? askPath(request) : askFollower(request);
    }

    return (line) => {
        /** @type {Request} */
        const request = JSON.parse(line, /NaN|Infinity/.test(line) ? unquote : undefined);
        try {
            const reply = { id: request.id, ...ask(request) };
            const text = JSON.stringify(reply);
            return text.includes("null") ? JSON.stringify(reply, quote) : text;
        } catch (error) {
            // The subject's frames end where this file's begin.
            if (error instanceof Error) console.error(error.stack?.split(/\n.*\/arcwalk\.mjs:/)[0]);
            const why = String(error).replace(/\p{Surrogate}/gu, "?"); // Half a pair has no UTF-8.
            return JSON.stringify({ id: request.id, error: why });
        }
    };
}

/**
 * Answers on standard output until standard input ends. The console goes to standard error.
 * @param {Subject} Subject
 * @param {About} [about]
 */
export async function serve(Subject, about = {}) {
    const { createInterface } = await import("node:readline");
    globalThis.console = new console.Console(process.stderr);
    const answer = answerer(Subject, about);
    createInterface({ input: process.stdin })
        .on("line", (line) => process.stdout.write(answer(line) + "\n"))
        .on("close", () => process.exit());
}

if (/[\\/]arcwalk\.mjs$/.test(globalThis.process?.argv?.[1] ?? "")) {
    console.error(
        "arcwalk.mjs is the client that an adapter imports, and not the command. Run:",
        "arcwalk verify -- node adapter.mjs",
    );
    process.exitCode = 2;
}
