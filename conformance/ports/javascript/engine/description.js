// spec/description.md
import { refuse } from "./conventions.js";
import { optional, parse, Reader } from "./json.js";

/** @typedef {ReturnType<typeof readAnim>} Anim */

const TEXTS = ["theme", "personality", "style", "about", "color", "credit", "license"];
const read = new Reader({
  missing: "egg.missing",
  type: "egg.type",
  range: "egg.range",
  count: "egg.count",
  unknown: "",
});

/** @param {unknown} value */
const offset = (value) => read.whole(value, 0, 2 ** 32 - 1);

/** @param {unknown} value */
const point = (value) => read.wholes(value, 2, -1024, 1024);

/** @type {(value: unknown, low: number, high: number, missing: number) => number} */
const wholeOr = (value, low, high, missing) => (value === undefined ? missing : read.whole(value, low, high));

/** @type {(value: unknown, most: number) => unknown[]} */
const limitedList = (value, most) =>
  read.list(value).length <= most ? read.list(value) : refuse("egg.limit");

/**
 * The size of some pictures, and the offsets of those that are there.
 * @param {unknown} value
 * @param {number} side
 * @param {string[]} names The first is required.
 */
const readPictures = (value, side, names) => {
  const fields = read.object(value);
  const given = read.object(fields.pictures);
  const present = names.filter((name, i) => i === 0 || given[name] !== undefined);
  const offsets = new Map(present.map((name) => [name, offset(given[name])]));
  return { w: read.whole(fields.w, 1, side), h: read.whole(fields.h, 1, side), offsets };
};

/** @param {unknown} value @param {number} side @param {string[]} names */
const readProp = (value, side, names) => {
  const { x, y } = read.object(value);
  return {
    x: read.whole(x, -1024, 1024),
    y: read.whole(y, -1024, 1024),
    ...readPictures(value, side, names),
  };
};

/** @param {unknown} value */
const readScene = (value) => {
  const scene = read.object(value);
  const home = optional(scene.home, point, null);
  return {
    ...readPictures(scene, 1024, ["day", "morning", "afternoon", "evening", "night"]),
    scale: wholeOr(scene.scale, 1, 4, 1),
    floor: optional(scene.floor, (floor) => limitedList(floor, 256).map(point), []),
    home: home?.every((coordinate) => coordinate === -1) ? null : home,
    keep: optional(scene.keep, (keep) => read.wholes(keep, 4, -1024, 1024), null),
    target: optional(scene.target, point, null),
    workspot: optional(scene.workspot, (prop) => readProp(prop, 1024, ["on", "off", "night"]), null),
    swish: optional(scene.swish, (prop) => readProp(prop, 256, ["day", "night"]), null),
  };
};

/** @param {unknown} value */
const readAnim = (value) => {
  const fields = read.object(value);
  const frames = read.whole(fields.frames, 1, 256);
  const [rush, hit, back] = [fields.rush, fields.hit, fields.return]
    .map((marker) => wholeOr(marker, -1, frames - 1, -1))
    .map((marker) => (marker < 0 ? null : marker));
  const anim = {
    name: read.string(fields.name),
    w: read.whole(fields.w, 1, 512),
    h: read.whole(fields.h, 1, 512),
    rows: wholeOr(fields.rows, 1, 8, 1),
    frames,
    durations: read.wholes(fields.durations, frames, 1, 65535),
    rush,
    hit,
    return: back,
    dash: wholeOr(fields.dash, 0, 1, 0) === 1,
    at: offset(fields.at),
  };
  read.check(anim.name !== "");
  read.check(anim.rows === 1 || anim.rows === 8);
  read.check(rush === null || back === null || rush <= back);
  return anim;
};

/** @param {Uint8Array} bytes */
const decode = (bytes) => {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return refuse("egg.json");
  }
};

/** @param {Uint8Array} bytes */
export const readDescription = (bytes) => {
  const pet = read.object(parse(decode(bytes), { json: "egg.json", limit: "egg.limit" }));
  const palette = read.object(pet.palette);
  const notes = Object.entries(optional(pet.notes, read.object, {}));
  const layout = optional(pet.layout, read.string, null);
  read.check(layout === null || layout === "plain" || layout === "runs");
  return {
    name: read.string(pet.name),
    texts: Object.fromEntries(TEXTS.map((key) => [key, optional(pet[key], read.string, null)])),
    notes: Object.fromEntries(notes.map(([name, note]) => [name, read.string(note)])),
    private: optional(pet.private, read.boolean, false),
    feet: wholeOr(pet.feet, 0, 512, 0),
    tall: wholeOr(pet.tall, 0, 512, 0),
    scale: wholeOr(pet.scale, 0, 4, 0),
    layout,
    palette: { count: read.whole(palette.count, 1, 256), at: offset(palette.at) },
    scene: optional(pet.scene, readScene, null),
    anims: limitedList(pet.anims, 4096).map(readAnim),
  };
};
