// spec/paths.md
import { clamp, div, samePoint } from "./conventions.js";

/** @import { Point } from "./conventions.js" */
/** @typedef {{y: number, left: number, right: number, parent?: Span, gate?: Point}} Span */
/** @typedef {Span[][]} Rows The spans of each row, by y. */

/** @type {(a: Point, b: Point) => number} */
export const steps = (a, b) => Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));

/** @type {(a: Point, b: Point, part: number, whole: number) => Point} */
export const toward = (a, b, part, whole) => {
  const along = (/** @type {number} */ distance) => div(2 * distance * part + whole, 2 * whole);
  return whole === 0 ? a : { x: a.x + along(b.x - a.x), y: a.y + along(b.y - a.y) };
};

/** @type {(rows: Rows, pixel: Point) => Span | undefined} */
export const spanAt = (rows, { x, y }) => rows[y]?.find((span) => span.left <= x && x < span.right);

/** @type {(rows: Rows, a: Point, b: Point) => boolean} */
export const clear = (rows, a, b) => {
  const n = steps(a, b);
  for (let i = 0; i <= n; i++) if (!spanAt(rows, toward(a, b, i, n))) return false;
  return true;
};

/**
 * Gives a gate to each span that can be reached from home.
 * @type {(rows: Rows, home: Point) => void}
 */
export const growTree = (rows, home) => {
  const root = /** @type {Span} */ (spanAt(rows, home));
  root.gate = home;
  const queue = [root];
  for (const parent of queue) {
    for (const y of [parent.y + 1, parent.y - 1]) {
      for (const child of rows[y] ?? []) {
        const [left, right] = [Math.max(child.left, parent.left), Math.min(child.right, parent.right)];
        if (left >= right || child.gate) continue;
        child.parent = parent;
        child.gate = { x: clamp((parent.gate ?? home).x, left, right - 1), y: parent.y };
        queue.push(child);
      }
    }
  }
};

/** @type {(rows: Rows, from: Point, spot: Point) => Point} */
export const nextLeg = (rows, from, spot) => {
  if (clear(rows, from, spot)) return spot;
  const gates = [];
  for (let span = spanAt(rows, from); span?.gate && gates.length < 128; span = span.parent)
    gates.push(span.gate);
  let best = { x: gates[0].x, y: from.y };
  for (let seen = 0, hidden = gates.length; seen < hidden;) {
    const middle = div(seen + hidden, 2);
    if (clear(rows, from, gates[middle])) [best, seen] = [gates[middle], middle + 1];
    else hidden = middle;
  }
  return best;
};

/** @type {(rows: Rows, from: Point, spot: Point) => Point[]} */
export const route = (rows, from, spot) => {
  const legs = [];
  while (!samePoint(from, spot)) legs.push((from = nextLeg(rows, from, spot)));
  return legs;
};
