// The specification's tables, read from spec/data.
import { readFileSync } from "node:fs";

/** @import { Picture } from "./conventions.js" */
/** @typedef {{anim: string, facing: string, speed: number, desk: boolean, strike: boolean, shake: boolean}} Entry */
/** @typedef {{name: string, kind: string, place: string, bubble: string | null, entries: Entry[]}} State */
/** @typedef {{ends_timers: boolean, mood: string | null, for: number | null, reaction: string | null}} Event */

/** @param {string} name */
const load = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../spec/data/${name}`, import.meta.url), "utf8"));

/** @type {{states: State[], events: Record<string, Event>}} */
const { states, events } = load("states.json");
export const STATES = states;
export const EVENTS = new Map(Object.entries(events));

/** @type {{palette: Record<string, number>, pictures: Record<string, string[]>}} */
const art = load("art.json");
const inks = [".", ...Object.keys(art.palette)];
export const ART_PALETTE = [0, ...Object.values(art.palette)];

/** @type {Record<string, Picture>} */
export const ART = {};
for (const [name, lines] of Object.entries(art.pictures)) {
  const pixels = Uint8Array.from([...lines.join("")], (ink) => inks.indexOf(ink));
  ART[name] = { w: lines[0].length, h: lines.length, pixels };
}
