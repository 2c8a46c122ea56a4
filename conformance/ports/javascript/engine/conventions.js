// The notation of spec/conventions.md and spec/stage.md.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Rect */
/** @typedef {{w: number, h: number, pixels: Uint8Array}} Picture */

/** A verdict on an egg, a request or a save. Its message is the error code. */
export class Refusal extends Error {}

/** @type {(code: string) => never} */
export const refuse = (code) => {
  throw new Refusal(code);
};

/**
 * Rounds down, and is exact below 2^53.
 * @type {(a: number, b: number) => number}
 */
export const div = (a, b) => Math.floor(a / b);

/** @type {(a: number, b: number) => number} */
export const mod = (a, b) => ((a % b) + b) % b;

/** @type {(n: number) => number} */
export const isqrt = (n) => Math.floor(Math.sqrt(n));

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** @type {(numbers: number[]) => number} */
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @type {(pair: number[]) => Point} */
export const toPoint = ([x, y]) => ({ x, y });

/** @type {(point: Point) => number[]} */
export const toPair = ({ x, y }) => [x, y];

/** @type {(a: Point, b: Point) => boolean} */
export const samePoint = (a, b) => a.x === b.x && a.y === b.y;

/** @type {(crc: number) => string} */
export const hex = (crc) => crc.toString(16).padStart(8, "0");

/**
 * Remembers what `compute` gives for each object.
 * @type {<K extends object, V>(compute: (key: K) => V) => (key: K) => V}
 */
export const cached = (compute) => {
  const cache = new WeakMap();
  return (key) => cache.get(key) ?? cache.set(key, compute(key)).get(key);
};
