// What spec/protocol.md has a port report about an egg, its states and a stage.
import { endianness } from "node:os";
import { crc32 } from "node:zlib";
import { hex, toPair, toPoint } from "./engine/conventions.js";
import { STATES } from "./engine/data.js";
import { choose } from "./engine/states.js";

/** @import { Picture, Rect } from "./engine/conventions.js" */
/** @import { Anim } from "./engine/description.js" */
/** @import { Egg } from "./engine/egg.js" */
/** @import { Stage } from "./engine/stage.js" */

/** @type {(egg: Egg, anim: Anim) => string} */
const framesHash = (egg, anim) => {
  const whole = new Uint8Array(anim.w * anim.h);
  let crc = 0;
  for (const { x, y, w, h, pixels } of egg.decode(anim)) {
    for (let line = 0; line < h; line++)
      whole.set(pixels.subarray(line * w, (line + 1) * w), (y + line) * anim.w + x);
    crc = crc32(whole, crc);
    whole.fill(0, y * anim.w, (y + h) * anim.w);
  }
  return hex(crc);
};

/** @type {(part: {pictures: Record<string, Picture>} | null) => object | null} */
const withHashes = (part) => {
  if (!part) return null;
  const hashes = Object.entries(part.pictures).map(([name, { pixels }]) => [name, hex(crc32(pixels))]);
  return { ...part, offsets: undefined, pictures: Object.fromEntries(hashes) };
};

/** @param {Egg} egg */
export const eggFacts = (egg) => {
  const { layout, name, texts, notes, feet, tall, scale, palette, scene } = egg;
  return {
    ...{ layout, name, ...texts, private: egg.private, notes, feet, tall, scale, palette },
    anims: egg.anims.map((anim) => ({ ...anim, crc32: framesHash(egg, anim) })),
    scene: scene && {
      ...withHashes(scene),
      workspot: withHashes(scene.workspot),
      swish: withHashes(scene.swish),
    },
  };
};

/** @param {Egg} egg */
export const stateFacts = (egg) => {
  const target = egg.scene?.target ? toPoint(egg.scene.target) : null;
  const facts = STATES.map((state) => {
    const { name, kind, place, bubble } = state;
    return [name, { ...choose(egg, state, target).entry, kind, place, bubble }];
  });
  return { states: Object.fromEntries(facts) };
};

/** @param {Rect} rect */
const sides = ({ left, top, right, bottom }) => [left, top, right, bottom];

/** @param {Uint16Array} words */
export const littleEndian = (words) => {
  const bytes = Buffer.from(words.buffer);
  return endianness() === "LE" ? bytes : bytes.swap16();
};

/** @param {Stage} stage */
export const stageFacts = ({ u, s, origin, home, watch, target, body, desk, spans }) => ({
  pet_scale: u,
  scene_scale: s,
  origin: toPair(origin),
  home: toPair(home),
  watch: toPair(watch),
  target: target && toPair(target),
  body: sides(body),
  desk: desk && sides(desk.rect),
  spans: spans.length,
  area_crc32: hex(
    crc32(littleEndian(Uint16Array.from(spans.flatMap(({ y, left, right }) => [y, left, right])))),
  ),
});
