// spec/egg.md and spec/limits.md
import { crc32 } from "node:zlib";
import { cached, hex, refuse, sum } from "./conventions.js";
import { readDescription } from "./description.js";
import { area, guessLayout, plainFrames, readBoxes, runFrames } from "./frames.js";

/** @import { Picture } from "./conventions.js" */
/** @import { Anim } from "./description.js" */
/** @typedef {ReturnType<typeof readEgg>} Egg */

export const MAX_EGG = 2 ** 24;

/** The bytes after the description. */
export class Blocks {
  /** @param {Buffer} file @param {number} start @param {number} colours */
  constructor(file, start, colours) {
    this.file = file;
    this.start = start;
    this.colours = colours;
  }

  /** @param {number} at @param {number} size */
  bytes(at, size) {
    if (at < this.start || at + size > this.file.length) refuse("egg.block");
    return this.file.subarray(at, at + size);
  }

  /** @param {number} at @param {number} size */
  indexes(at, size) {
    const pixels = this.bytes(at, size);
    for (let i = 0; i < size; i++) if (pixels[i] >= this.colours) refuse("egg.index");
    return new Uint8Array(pixels.buffer, pixels.byteOffset, size);
  }

  /**
   * @template {{w: number, h: number, offsets: Map<string, number>}} Part
   * @param {Part} part
   * @returns {Part & {pictures: Record<string, Picture>}}
   */
  withPictures(part) {
    const { w, h, offsets } = part;
    const pictures = [...offsets].map(([name, at]) => [name, { w, h, pixels: this.indexes(at, w * h) }]);
    return { ...part, pictures: Object.fromEntries(pictures) };
  }
}

/** @param {Buffer} file */
export const readEgg = (file) => {
  if (file.length > MAX_EGG) refuse("egg.limit");
  if (file.length < 8) refuse("egg.truncated");
  if (file.toString("latin1", 0, 4) !== "NEGG") refuse("egg.magic");
  const length = file.readUInt32LE(4);
  if (8 + length > file.length) refuse("egg.truncated");
  if (length > 2 ** 21) refuse("egg.limit");
  const pet = readDescription(file.subarray(8, 8 + length));
  const { anims, scene, palette } = pet;

  /** @type {Map<string, Anim>} */
  const named = new Map();
  for (const anim of anims) if (!named.has(anim.name)) named.set(anim.name, anim);
  const [idle, walk] = [named.get("Idle"), named.get("Walk")];
  if (idle?.rows !== 8 || walk?.rows !== 8) return refuse("egg.essential");
  if (sum(anims.map((anim) => anim.w * anim.h * anim.rows * anim.frames)) > 2 ** 30) refuse("egg.limit");

  const blocks = new Blocks(file, 8 + length, palette.count);
  const colours = blocks.bytes(palette.at, 2 * palette.count);
  const layout = pet.layout ?? guessLayout(file, idle);
  if (sum(anims.map((anim) => sum(readBoxes(blocks, anim).map(area)))) > 2 ** 26) refuse("egg.limit");
  /** @param {Anim} anim */
  const decode = (anim) =>
    (layout === "runs" ? runFrames : plainFrames)(blocks, anim, readBoxes(blocks, anim));
  // An egg may have millions of frames, so only those that come to be shown are kept.
  anims.forEach(decode);

  return {
    ...pet,
    layout,
    named,
    idle,
    walk,
    decode,
    framesOf: cached(decode),
    crc32: hex(crc32(file)),
    palette: Array.from({ length: palette.count }, (_, i) => colours.readUInt16LE(2 * i)),
    scene: scene && {
      ...blocks.withPictures(scene),
      workspot: scene.workspot && blocks.withPictures(scene.workspot),
      swish: scene.swish && blocks.withPictures(scene.swish),
    },
  };
};
