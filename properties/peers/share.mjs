/**
 * A distance as the share of a path, from 0 to 1, that many libraries take in its place.
 * @param {number} distance
 * @param {number} length
 */
export const share = (distance, length) =>
    length > 0 ? Math.min(Math.max(distance / length, 0), 1) : 0;
