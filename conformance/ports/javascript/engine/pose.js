// spec/world.md: the pose.
import { clamp, div, mod } from "./conventions.js";
import { choiceOf, once, paceOf, STEPS, turnOf, walkLength } from "./epochs.js";
import { hoopPose } from "./hoop.js";
import { steps, toward } from "./paths.js";
import { looped, played } from "./timing.js";

/** @import { Point } from "./conventions.js" */
/** @import { Anim } from "./description.js" */
/** @import { Epoch, Moment } from "./epochs.js" */
/**
 * @typedef {object} Pose
 * @property {Point} feet
 * @property {number} facing
 * @property {Anim} anim
 * @property {number} frame
 * @property {Point} shift
 * @property {string | null} bubble
 * @property {boolean} lit
 * @property {boolean} swish
 * @property {Point & {anim: Anim, frame: number} | null} ball
 */
/** @typedef {(now: Moment, epoch: Epoch, elapsed: bigint) => Partial<Pose>} Activity */

/** @type {Activity} */
const walking = (now, epoch, elapsed) => {
  const n = steps(epoch.from, epoch.to);
  const feet = toward(epoch.from, epoch.to, div(n * Number(elapsed), walkLength(now, epoch)), n);
  const anim = now.state.name === "wander" ? choiceOf(now).anim : now.stage.egg.walk;
  return { feet, anim, frame: looped(anim.durations, now.tick, paceOf(now.state)) };
};

/** @type {Activity} */
const resting = ({ stage: { egg }, state }, epoch, elapsed) => {
  const [t, nod] = [Number(elapsed), egg.named.get("Nod")];
  const still = { anim: egg.idle, frame: looped(egg.idle.durations, elapsed, 100) };
  if (state.name !== "idle" || t < 150) return still;
  if (t < 366) return { ...still, facing: [1, 0, 7, 0][div(t - 150, 54)] };
  return nod && t - 366 < once(nod, 50) ? { anim: nod, frame: played(nod.durations, t - 366, 50) } : still;
};

/** @type {(anim: Anim, f: number) => number} */
const reachOf = ({ dash, rush, hit, return: back }, f) => {
  if (!dash || rush === null || back === null || f < rush || f > back) return 0;
  const peak = clamp(hit ?? back, rush, back);
  return f <= peak ? div(4 * (f - rush + 1), peak - rush + 1) : div(4 * (back - f + 1), back - peak + 1);
};

/** @type {Activity} */
const playing = (now, epoch, elapsed) => {
  const { anim, entry, ball } = choiceOf(now);
  if (ball) return hoopPose(now.stage, anim, ball, epoch.from, elapsed);
  const { durations, rush, return: back } = anim;
  let frame;
  if (entry.strike && rush !== null && back !== null) {
    frame = rush + looped(durations.slice(rush, back + 1), elapsed, entry.speed);
  } else if (now.state.kind === "mood") {
    frame = looped(durations, elapsed, entry.speed);
  } else {
    frame = played(durations, Number(elapsed), entry.speed);
  }
  const [step, reach, phase] = [STEPS[epoch.facing], reachOf(anim, frame), Number(elapsed % 72n)];
  const tremble = entry.shake && phase < 27 ? [1, -1][div(phase, 4) % 2] : 0;
  return { anim, frame, shift: { x: step.x * reach + tremble, y: step.y * reach } };
};

/** @type {(now: Moment, epoch: Epoch) => Pose} */
export const poseOf = (now, epoch) => {
  const { walk } = now.stage.egg;
  const [age, turn, isPlay] = [now.tick - epoch.start, turnOf(now, epoch), epoch.activity === "play"];
  /** @type {Pose} */
  const pose = {
    feet: epoch.from,
    facing: epoch.facing,
    anim: walk,
    frame: 0,
    shift: { x: 0, y: 0 },
    bubble: isPlay ? now.state.bubble : null,
    lit: isPlay && choiceOf(now).entry.desk,
    swish: false,
    ball: null,
  };
  if (age < turn.ticks) {
    const facing = mod(epoch.faced + Math.sign(turn.rows) * (1 + div(Number(age), turn.rowTicks)), 8);
    return Object.assign(pose, { facing, frame: looped(walk.durations, now.tick, 100) });
  }
  const activity = isPlay ? playing : epoch.activity === "walk" ? walking : resting;
  return Object.assign(pose, activity(now, epoch, age - BigInt(turn.ticks)));
};
