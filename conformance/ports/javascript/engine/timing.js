// spec/world.md: which frame shows when (WORLD-27).
import { div, sum } from "./conventions.js";

/** @type {(durations: number[], t: number) => number} */
export const frameAt = (durations, t) => {
  let frame = 0;
  while (frame < durations.length - 1 && (t -= durations[frame]) >= 0) frame++;
  return frame;
};

/** @type {(durations: number[], t: bigint, speed: number) => number} */
export const looped = (durations, t, speed) => {
  const total = sum(durations);
  const phase = Number(t % BigInt(100 * total));
  return frameAt(durations, div(phase * speed, 100) % total);
};

/** @type {(durations: number[], t: number, speed: number) => number} */
export const played = (durations, t, speed) => frameAt(durations, div(t * speed, 100));
