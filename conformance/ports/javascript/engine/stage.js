// spec/stage.md
import { cached, clamp, div, isqrt, toPoint } from "./conventions.js";
import { ART, ART_PALETTE } from "./data.js";
import { area } from "./frames.js";
import { clear, growTree } from "./paths.js";

/** @import { Picture, Point, Rect } from "./conventions.js" */
/** @import { Egg } from "./egg.js" */
/** @import { Rows, Span } from "./paths.js" */
/** @typedef {{w: number, h: number, round: boolean}} Screen */
/** @typedef {Map<string, number[][]>} Changes The last positions given to each address; none if destroyed. */
/** @typedef {ReturnType<typeof makeStage>} Stage */

/**
 * The first visible column of a row, and the one after the last.
 * @type {(screen: Screen, y: number) => number[]}
 */
export const visibleColumns = ({ w, h, round }, y) => {
  if (y < 0 || y >= h) return [0, 0];
  if (!round) return [0, w];
  const room = Math.min(w, h) ** 2 - (2 * y + 1 - h) ** 2;
  return room < 0 ? [0, 0] : [div(w - isqrt(room), 2), div(w + isqrt(room) + 1, 2)];
};

/** @param {Screen} screen */
const horizonOf = (screen) => div(screen.h * 36, 100);

/** @type {(egg: Egg, screen: Screen) => Point} */
export const originOf = ({ scene }, screen) => {
  if (!scene) return { x: 0, y: horizonOf(screen) - 5 };
  const { scale: s, keep, home } = scene;
  const square = div(Math.min(screen.w, screen.h) * 181, 256);
  const axes = [screen.w, screen.h].map((side, axis) => {
    const excess = [scene.w, scene.h][axis] * s - side;
    if (excess <= 0) return div(-excess, 2);
    let cut = div(excess, 2);
    if (keep) {
      const margin = screen.round ? div(side - square, 2) : 0;
      const [low, high] = [keep[axis] * s, keep[axis + 2] * s].sort((a, b) => a - b);
      const [least, most] = [high - side + margin, low - margin];
      cut = least <= most ? clamp(cut, least, most) : div(least + most, 2);
    } else if (home) {
      cut = home[axis] * s - div(side, 2);
    }
    return -clamp(cut, 0, excess);
  });
  return toPoint(axes);
};

/** @type {(rect: Rect, x: number, y: number, w: number, h: number) => void} */
const widen = (rect, x, y, w, h) => {
  [rect.left, rect.right] = [Math.min(rect.left, x), Math.max(rect.right, x + w)];
  [rect.top, rect.bottom] = [Math.min(rect.top, y), Math.max(rect.bottom, y + h)];
};

/** @param {Egg} egg */
const petScale = (egg) => egg.scale || 2;

const bodyOf = cached((/** @type {Egg} */ egg) => {
  const reach = { left: 0, top: 0, right: 1, bottom: 1 };
  for (const anim of [egg.idle, egg.walk]) {
    for (const box of egg.framesOf(anim)) {
      if (area(box) > 0) widen(reach, box.x - div(anim.w, 2), box.y - div(anim.h, 2), box.w, box.h);
    }
  }
  const u = petScale(egg);
  return {
    left: reach.left * u - (u - 1),
    top: (reach.top - egg.feet) * u - (u - 1),
    right: reach.right * u,
    bottom: (reach.bottom - egg.feet) * u,
  };
});

const opaquePart = cached((/** @type {Picture} */ { w, h, pixels }) => {
  const part = { left: w, top: h, right: 0, bottom: 0 };
  pixels.forEach((index, i) => index !== 0 && widen(part, i % w, div(i, w), 1, 1));
  return part;
});

/** @param {Point} corner @param {Record<string, Picture>} pictures @param {number[]} palette @param {number} scale */
const makeDesk = (corner, pictures, palette, scale) => {
  /** @type {(rect: Rect) => Rect} */
  const onScreen = ({ left, top, right, bottom }) => ({
    left: corner.x + left * scale,
    top: corner.y + top * scale,
    right: corner.x + right * scale,
    bottom: corner.y + bottom * scale,
  });
  const { w, h } = pictures.on;
  const opaque = opaquePart(pictures.on);
  const rect = onScreen({ left: 0, top: 0, right: w, bottom: h });
  const monitor = { x: corner.x + div(w * scale, 2), y: corner.y + div(h * scale * 35, 100) };
  return {
    corner,
    pictures,
    palette,
    scale,
    rect,
    monitor,
    solid: opaque.right > 0 ? onScreen(opaque) : null,
  };
};

/** @type {(solid: Rect, body: Rect) => Rect} */
const footOf = ({ left, top, right, bottom }, body) => {
  const m = div(body.right - body.left, 4);
  return { left: left - m, top: bottom - div(bottom - top, 4), right: right + m, bottom: bottom + 2 };
};

/** @type {(screen: Screen, u: number) => Point[]} */
const plainFloor = (screen, u) => {
  const m = Math.min(div(screen.w, 4), 36);
  const [left, top, right, bottom] = [m, horizonOf(screen) + 6 * u, screen.w - m, screen.h - 4 * u];
  return [left, right, right, left].map((x, i) => ({ x, y: i < 2 ? top : bottom }));
};

/** @type {(screen: Screen, body: Rect, y: number) => number[]} */
const columnsInView = (screen, body, y) => {
  if (y < 0 || y >= screen.h) return [0, 0];
  const [head, toes] = [visibleColumns(screen, y + body.top), visibleColumns(screen, y + body.bottom - 1)];
  return [Math.max(head[0], toes[0]) - body.left, Math.min(head[1], toes[1]) - body.right + 1];
};

/** @type {(floor: Point[], y: number) => number[]} */
const crossings = (floor, y) => {
  const columns = [];
  for (let i = 0; i < floor.length; i++) {
    const [p, q] = [floor[i], floor[(i + 1) % floor.length]];
    if (p.y <= y === q.y <= y) continue;
    const [a, b] = p.y <= q.y ? [p, q] : [q, p];
    columns.push(a.x + Math.ceil(((y - a.y) * (b.x - a.x)) / (b.y - a.y)));
  }
  return columns.sort((a, b) => a - b);
};

/** @type {(screen: Screen, body: Rect, floor: Point[], foot: Rect | null, y: number) => Span[]} */
const freeSpans = (screen, body, floor, foot, y) => {
  /** @type {Span[]} */
  const spans = [];
  /** @type {(left: number, right: number) => void} */
  const add = (left, right) => {
    if (left >= right) return;
    const last = spans.at(-1);
    if (last?.right === left) last.right = right;
    else spans.push({ y, left, right, parent: undefined, gate: undefined });
  };
  const [first, end] = columnsInView(screen, body, y);
  const columns = first < end ? crossings(floor, y) : [];
  for (let i = 0; i < columns.length; i += 2) {
    const [left, right] = [Math.max(columns[i], first), Math.min(columns[i + 1], end)];
    if (foot && foot.top <= y && y < foot.bottom) {
      add(left, Math.min(right, foot.left));
      add(Math.max(left, foot.right), right);
    } else {
      add(left, right);
    }
  }
  return spans;
};

/**
 * The spans are sorted, so the first of equals has the least y and x.
 * @type {(spans: Span[], goal: Point) => Point}
 */
export const nearest = (spans, goal) => {
  let [best, least] = [goal, Infinity];
  for (const { y, left, right } of spans) {
    const x = clamp(goal.x, left, right - 1);
    const distance = (x - goal.x) ** 2 + (y - goal.y) ** 2;
    if (distance < least) [best, least] = [{ x, y }, distance];
  }
  return best;
};

/** @type {(screen: Screen, body: Rect, wanted: Point) => Point} */
const lastResort = (screen, body, wanted) => {
  const [first, end] = columnsInView(screen, body, wanted.y);
  if (first <= wanted.x && wanted.x < end) return wanted;
  return { x: div(screen.w - body.left - body.right, 2), y: div(screen.h - body.top - body.bottom, 2) };
};

/** @type {(rows: Rows) => Span[]} */
const spansOf = (rows) => /** @type {Span[]} */ ([]).concat(...rows);

/** @param {Egg} egg @param {Screen} screen @param {Changes} changes */
export const makeStage = (egg, screen, changes = new Map()) => {
  const { scene } = egg;
  const [u, s, origin, body] = [petScale(egg), scene?.scale ?? 1, originOf(egg, screen), bodyOf(egg)];
  /** @type {(position: number[]) => Point} */
  const place = ([x, y]) => (scene ? { x: origin.x + x * s, y: origin.y + y * s } : { x, y });
  /** @type {(address: string, own: Point | null) => Point | null} */
  const changed = (address, own) => (changes.get(address)?.map(place) ?? [own])[0] ?? null;

  const ownHome = scene?.home ? place(scene.home) : { x: div(screen.w, 2), y: div(screen.h * 7, 10) };
  const corners = changes.get("scene:floor") ?? scene?.floor ?? [];
  const floor = corners.length >= 3 ? corners.map(place) : plainFloor(screen, u);
  const target = changed("scene:target", scene?.target ? place(scene.target) : null);

  const workspot = scene?.workspot;
  const ownCorner = workspot
    ? place([workspot.x, workspot.y])
    : { x: ownHome.x + 2 * u, y: ownHome.y - 27 * u };
  const corner = changed("scene:workspot", ownCorner);
  const desk =
    corner &&
    (workspot
      ? makeDesk(corner, workspot.pictures, egg.palette, s)
      : makeDesk(corner, { on: ART["desk.on"], off: ART["desk.off"] }, ART_PALETTE, u));
  const foot = desk?.solid ? footOf(desk.solid, body) : null;

  const wanted = changed("scene:home", null) ?? ownHome;
  const free = Array.from({ length: screen.h }, (_, y) => freeSpans(screen, body, floor, foot, y));
  const hasRoom = free.some((row) => row.length > 0);
  const home = hasRoom ? nearest(spansOf(free), wanted) : lastResort(screen, body, wanted);
  const onlySpan = { y: home.y, left: home.x, right: home.x + 1 };
  if (hasRoom) growTree(free, home);
  const rows = free.map((row) => row.filter((span) => span.gate));
  const spans = hasRoom ? spansOf(rows) : [onlySpan];
  // This row may be off the screen, even above it.
  if (!hasRoom) rows[home.y] = spans;

  const beside = { x: home.x + (desk && desk.monitor.x < home.x ? 14 : -14), y: home.y + 6 };
  const watch = clear(rows, home, beside) ? beside : home;
  return { egg, screen, u, s, origin, body, desk, target, home, watch, rows, spans };
};
