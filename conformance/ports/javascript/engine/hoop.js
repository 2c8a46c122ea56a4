// spec/hoop.md
import { div, sum } from "./conventions.js";
import { toward } from "./paths.js";
import { frameAt } from "./timing.js";

/** @import { Point } from "./conventions.js" */
/** @import { Anim } from "./description.js" */
/** @import { Stage } from "./stage.js" */

/** @type {(a: Point, b: Point, height: number, i: number, n: number) => Point} */
const hop = (a, b, height, i, n) => {
  const { x, y } = toward(a, b, i, n);
  return { x, y: y - div(4 * height * i * (n - i), n * n) };
};

/** @type {(stage: Stage, ball: Anim, feet: Point, f: number) => Point} */
const flight = (stage, ball, feet, f) => {
  const { egg, u } = stage;
  const target = /** @type {Point} */ (stage.target);
  const hand = { x: feet.x, y: feet.y - egg.tall * u };
  const apex = Math.max(Math.min(hand.y, target.y) - 28, 8);
  const arc = Math.max(div(hand.y + target.y, 2) - apex, 0);
  const resting = feet.y - div(ball.h, 2) * u;
  const ground = { x: target.x, y: Math.max(resting, target.y + 20) };
  const bounce = toward(ground, { x: feet.x, y: resting }, 3, 5);
  const paws = { x: feet.x, y: feet.y - div(egg.tall * u, 4) };
  if (f < 40) return hop(hand, target, arc, f, 40);
  if (f < 50) return hop(target, ground, 0, f - 40, 10);
  return f < 66 ? hop(ground, bounce, 20, f - 50, 16) : hop(bounce, paws, 8, f - 66, 10);
};

/** @param {Stage} stage @param {Anim} shoot @param {Anim} ball @param {Point} feet @param {bigint} elapsed */
export const hoopPose = (stage, shoot, ball, feet, elapsed) => {
  const named = stage.egg.named.get("Catch");
  const catching = named?.rows === 1 ? named : undefined;
  const release = sum(shoot.durations.slice(0, (shoot.hit ?? 0) + 1));
  const caught = Math.max(sum(shoot.durations), release + 76);
  const t = Number(elapsed % BigInt(caught + sum(catching?.durations ?? [])));
  const f = t - release;
  const [anim, since] = catching && t >= caught ? [catching, t - caught] : [shoot, t];
  const flies = f >= 0 && f <= 75;
  return {
    anim,
    frame: frameAt(anim.durations, since),
    swish: f >= 36 && f <= 55,
    ball: flies ? { anim: ball, frame: div(f, 4) % ball.frames, ...flight(stage, ball, feet, f) } : null,
  };
};
