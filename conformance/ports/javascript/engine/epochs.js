// spec/world.md: randomness, epochs and how long they last.
import { clamp, div, isqrt, mod, samePoint, sum } from "./conventions.js";
import { clear, nextLeg, steps } from "./paths.js";
import { choose } from "./states.js";

/** @import { Point } from "./conventions.js" */
/** @import { State } from "./data.js" */
/** @import { Anim } from "./description.js" */
/** @import { Stage } from "./stage.js" */
/** @typedef {{activity: string, start: bigint, from: Point, to: Point, faced: number, facing: number}} Epoch */
/** @typedef {{stage: Stage, seed: bigint, tick: bigint, state: State}} Moment */

export const ACTIVITIES = ["wait", "pause", "walk", "play"];
export const STEPS = [0, 1, 1, 1, 0, -1, -1, -1].map((x, i) => ({ x, y: [1, 1, 0, -1, -1, -1, 0, 1][i] }));
export const DOWN = 0;
const RIGHT = 2;

/** @param {number} h */
const stir = (h) => {
  h = Math.imul(h ^ (h >>> 16), 0x85ebca6b);
  h = Math.imul(h ^ (h >>> 13), 0xc2b2ae35);
  return (h ^ (h >>> 16)) >>> 0;
};

/** @param {bigint} wide */
const halves = (wide) => [Number(wide & 0xffffffffn), Number(wide >> 32n)];

/** @type {(seed: bigint, purpose: number, counter: bigint) => number} */
const random = (seed, purpose, counter) =>
  [...halves(seed), purpose, ...halves(counter)].reduce((h, word) => stir(h ^ word), 0x4e454747);

/** @type {(a: Point, b: Point) => number} */
const direction = (a, b) => {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const x = 29 * Math.abs(dy) > 70 * Math.abs(dx) ? 0 : Math.sign(dx);
  const y = 29 * Math.abs(dx) > 70 * Math.abs(dy) ? 0 : Math.sign(dy);
  return x === 0 && y === 0 ? DOWN : STEPS.findIndex((step) => samePoint(step, { x, y }));
};

/** @param {Moment} now */
export const choiceOf = ({ stage, state }) => choose(stage.egg, state, stage.target);

/** @type {(now: Moment, from: Point, faced: number, to: Point) => Epoch} */
const walk = (now, from, faced, to) => {
  const facing = steps(from, to) < 6 ? faced : direction(from, to);
  return { activity: "walk", start: now.tick, from, to, faced, facing };
};

/** @type {(now: Moment, from: Point, faced: number, activity: string) => Epoch} */
const rest = (now, from, faced, activity) => {
  const facing = now.state.name === "idle" ? DOWN : faced;
  return { activity, start: now.tick, from, to: from, faced, facing };
};

/** @type {(now: Moment, feet: Point) => number} */
const playFacing = (now, feet) => {
  const { egg, u, desk, target } = now.stage;
  const { anim, entry } = choiceOf(now);
  if (anim.rows === 1 || entry.facing === "front") return DOWN;
  if (entry.facing === "right") return RIGHT;
  const goal = entry.facing === "target" ? target : desk?.monitor;
  return goal ? direction({ x: feet.x, y: feet.y - div(egg.tall * u * 3, 5) }, goal) : DOWN;
};

/** @type {(now: Moment, feet: Point, faced: number) => Epoch} */
export const begin = (now, feet, faced) => {
  const { stage, state } = now;
  if (state.place === "roam") return rest(now, feet, faced, "wait");
  const spot = state.place === "home" || state.place === "watch" ? stage[state.place] : feet;
  if (!samePoint(feet, spot)) return walk(now, feet, faced, nextLeg(stage.rows, feet, spot));
  return { activity: "play", start: now.tick, from: feet, to: feet, faced, facing: playFacing(now, feet) };
};

/** @type {(now: Moment, feet: Point) => Point | undefined} */
const stroll = ({ stage, seed, tick, state }, feet) => {
  for (let attempt = 0; attempt < 8; attempt++) {
    const [r1, r2] = [random(seed, 2 * attempt + 1, tick), random(seed, 2 * attempt + 2, tick)];
    let goal;
    if (state.name === "wander") {
      const span = stage.spans[r1 % stage.spans.length];
      goal = { x: span.left + (r2 % (span.right - span.left)), y: span.y };
    } else {
      const step = STEPS[r1 % 8];
      let across = 25 + (r2 % 46);
      if (step.x !== 0 && step.y !== 0) across = div(across * 7, 10);
      goal = { x: feet.x + step.x * across, y: feet.y + step.y * div(across * 3, 5) };
    }
    if (steps(feet, goal) >= 8 && clear(stage.rows, feet, goal)) return goal;
  }
  return undefined;
};

/** @type {(now: Moment, feet: Point, faced: number, ended: string) => Epoch} */
export const after = (now, feet, faced, ended) => {
  if (now.state.place !== "roam") return begin(now, feet, faced);
  const goal = ended === "walk" ? undefined : stroll(now, feet);
  return goal ? walk(now, feet, faced, goal) : rest(now, feet, faced, "pause");
};

/** @type {(anim: Anim, speed: number) => number} */
export const once = (anim, speed) => Math.ceil((sum(anim.durations) * 100) / speed);

/** @param {State} state */
export const paceOf = (state) => (state.name === "wander" ? 100 : state.name === "idle" ? 80 : 200);

/** @param {Moment} now @param {Epoch} epoch */
export const turnOf = ({ stage }, { faced, facing }) => {
  let rows = mod(facing - faced, 8);
  if (rows > 4 || (rows === 4 && faced < 4)) rows -= 8;
  const rowTicks = clamp(div(sum(stage.egg.walk.durations), 4), 5, 15);
  return { rows, rowTicks, ticks: Math.max(Math.abs(rows) - 1, 0) * rowTicks };
};

/** @type {(now: Moment, epoch: Epoch) => number} */
export const walkLength = ({ state }, { from, to }) => {
  const distance = isqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  return Math.ceil((distance * 6000) / (66 * paceOf(state)));
};

/** @type {(now: Moment, epoch: Epoch, turn: number) => number | null} */
const lengthOf = (now, epoch, turn) => {
  if (epoch.activity === "wait") return 72;
  if (epoch.activity === "walk") return walkLength(now, epoch);
  if (epoch.activity === "pause") {
    const r = random(now.seed, 0, epoch.start);
    return now.state.name === "idle" ? 240 + (r % 361) : 42 + (r % 109);
  }
  if (now.state.kind === "mood") return null;
  const { anim, entry } = choiceOf(now);
  return Math.max(once(anim, entry.speed), 90 - turn);
};

/** @type {(now: Moment, epoch: Epoch) => bigint | null} */
export const endOf = (now, epoch) => {
  const turn = turnOf(now, epoch).ticks;
  const length = lengthOf(now, epoch, turn);
  return length === null ? null : epoch.start + BigInt(turn + length);
};
