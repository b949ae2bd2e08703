/** @import { Coordinates } from "../../clients/javascript/arcwalk.mjs" */

/**
 * The same segment with four points, for a library that has only cubics.
 * @param {Coordinates[]} points
 * @returns {Coordinates[]}
 */
export function cubic(points) {
    if (points.length === 4) return points;
    const n = points.length;
    return cubic(
        [...points, points[n - 1]].map(([x, y], i) => {
            const before = points[i - 1] ?? [x, y];
            return [x + ((before[0] - x) * i) / n, y + ((before[1] - y) * i) / n];
        }),
    );
}
