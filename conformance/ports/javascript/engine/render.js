// spec/render.md
import { clamp, div, mod } from "./conventions.js";
import { ART, ART_PALETTE } from "./data.js";
import { choiceOf } from "./epochs.js";
import { area } from "./frames.js";
import { visibleColumns } from "./stage.js";
import { DAY } from "./world.js";

/** @import { Picture, Point, Rect } from "./conventions.js" */
/** @import { Anim } from "./description.js" */
/** @import { Egg } from "./egg.js" */
/** @import { Stage } from "./stage.js" */
/** @import { World } from "./world.js" */
/** @typedef {{picture: Picture, palette: number[], darkness: number}} Look */

const PERIODS = ["morning", "afternoon", "evening", "night"];
const STARTS = [6, 12, 18, 20.5].map((hour) => hour * 216000);

/** @param {number} colour */
const dim = (colour) => (colour >> 1) & 0x7bef;

/** @type {(a: number, b: number, k: number) => number} */
const mix = (a, b, k) => {
  const channel = (/** @type {number} */ mask) => div((a & mask) * (32 - k) + (b & mask) * k, 32) & mask;
  return channel(0xf800) | channel(0x07e0) | channel(0x001f);
};

/** @type {(egg: Egg, period: string) => Look} */
const lookOf = (egg, period) => {
  const pictures = egg.scene?.pictures ?? { day: ART["room.day"], night: ART["room.night"] };
  const palette = egg.scene ? egg.palette : ART_PALETTE;
  const { day, evening, night } = pictures;
  if (period === "evening" && evening) return { picture: evening, palette, darkness: 13 };
  if (period === "morning" || period === "afternoon")
    return { picture: pictures[period] ?? day, palette, darkness: 0 };
  return { picture: night ?? day, palette: night ? palette : palette.map(dim), darkness: 32 };
};

/** @param {Egg} egg @param {number} time */
const lightAt = (egg, time) => {
  const period = mod(STARTS.filter((start) => start <= time).length - 1, 4);
  const [from, to] = [lookOf(egg, PERIODS[mod(period - 1, 4)]), lookOf(egg, PERIODS[period])];
  const t = mod(time - STARTS[period], DAY);
  const k = t < 90 ? div(32 * t + 45, 90) : 32;
  return { from, to, k, darkness: div(from.darkness * (32 - k) + to.darkness * k, 32) };
};

/** A rectangle of the screen, being painted. */
class Canvas {
  /** @param {Rect} rect */
  constructor(rect) {
    this.rect = rect;
    this.w = rect.right - rect.left;
    this.pixels = new Uint16Array(this.w * (rect.bottom - rect.top));
  }

  /** @param {number} y */
  row(y) {
    return this.pixels.subarray((y - this.rect.top) * this.w, (y - this.rect.top + 1) * this.w);
  }

  /** @type {(picture: Picture, corner: Point, scale: number, colourOf: (index: number, i: number) => number) => void} */
  draw({ w, h, pixels }, corner, scale, colourOf) {
    const { left, top, right, bottom } = this.rect;
    for (let y = Math.max(top, corner.y); y < Math.min(bottom, corner.y + h * scale); y++) {
      const row = this.row(y);
      for (let x = Math.max(left, corner.x); x < Math.min(right, corner.x + w * scale); x++) {
        const i = div(y - corner.y, scale) * w + div(x - corner.x, scale);
        if (pixels[i] !== 0) row[x - left] = colourOf(pixels[i], i);
      }
    }
  }
}

/** @type {(canvas: Canvas, stage: Stage, light: ReturnType<typeof lightAt>) => void} */
const paintScene = (canvas, { origin, s }, { from, to, k }) => {
  const { left, top, bottom } = canvas.rect;
  const { w, h } = to.picture;
  const columns = Int32Array.from(canvas.row(top), (_, i) => clamp(div(left + i - origin.x, s), 0, w - 1));
  const lineAt = (/** @type {number} */ y) => clamp(div(y - origin.y, s), 0, h - 1);
  for (let y = top; y < bottom; y++) {
    const [row, line] = [canvas.row(y), lineAt(y)];
    if (y > top && line === lineAt(y - 1)) {
      row.set(canvas.row(y - 1));
      continue;
    }
    for (let x = 0; x < row.length; x++) {
      const i = line * w + columns[x];
      const colour = to.palette[to.picture.pixels[i]];
      row[x] = k === 32 ? colour : mix(from.palette[from.picture.pixels[i]], colour, k);
    }
  }
};

/** @type {(canvas: Canvas, stage: Stage, pose: {lit: boolean}, darkness: number) => void} */
const paintDesk = (canvas, { desk }, { lit }, darkness) => {
  if (!desk) return;
  const { on, off = on, night } = desk.pictures;
  canvas.draw(lit ? on : off, desk.corner, desk.scale, (index, i) => {
    const colour = desk.palette[index];
    if (lit && index !== off.pixels[i]) return mix(colour, dim(colour), div(darkness * 6, 32));
    return mix(colour, night?.pixels[i] ? desk.palette[night.pixels[i]] : dim(colour), darkness);
  });
};

/** @type {(egg: Egg, anim: Anim, facing: number) => import("./frames.js").Frame[]} */
const rowOf = (egg, anim, facing) => {
  const first = anim.rows === 1 ? 0 : facing * anim.frames;
  return egg.framesOf(anim).slice(first, first + anim.frames);
};

/** @type {(canvas: Canvas, stage: Stage, sprite: {anim: Anim, frame: number}, facing: number, centre: Point) => void} */
const paintSprite = (canvas, { egg, u }, { anim, frame }, facing, centre) => {
  const box = rowOf(egg, anim, facing)[frame];
  const corner = { x: centre.x + (box.x - div(anim.w, 2)) * u, y: centre.y + (box.y - div(anim.h, 2)) * u };
  canvas.draw(box, corner, u, (index) => egg.palette[index]);
};

/** @type {(canvas: Canvas, stage: Stage, darkness: number) => void} */
const paintSwish = (canvas, { egg, target, s }, darkness) => {
  if (!egg.scene?.swish || !egg.scene.target || !target) return;
  const { x, y, pictures } = egg.scene.swish;
  const corner = { x: target.x + (x - egg.scene.target[0]) * s, y: target.y + (y - egg.scene.target[1]) * s };
  const night = darkness === 32 ? pictures.night : undefined;
  const palette = darkness === 32 && !night ? egg.palette.map(dim) : egg.palette;
  canvas.draw(night ?? pictures.day, corner, s, (index) => palette[index]);
};

/** @type {(canvas: Canvas, world: World, glyph: Picture, centre: Point) => void} */
const paintBubble = (canvas, world, glyph, centre) => {
  const { egg, u, screen } = world.stage;
  const { anim } = choiceOf(world);
  const boxes = rowOf(egg, anim, world.epoch.facing).filter((box) => area(box) > 0);
  const rise = Math.max(0, ...boxes.map((box) => div(anim.h, 2) - box.y));
  const bob = Number(((world.tick - world.epoch.start) / 20n) % 2n);
  const x = Math.max(Math.min(centre.x + 4, screen.w - 2 * glyph.w), 0);
  const y = Math.max(centre.y - rise * u - 2 - 2 * glyph.h, 2) - 2 * bob;
  canvas.draw(glyph, { x, y }, 2, (index) => ART_PALETTE[index]);
};

/** @type {(world: World, rect: Rect) => Uint16Array} */
export const paint = (world, rect) => {
  const { stage, pose } = world;
  const { egg, u, desk } = stage;
  const [canvas, light] = [new Canvas(rect), lightAt(egg, world.timeOfDay)];
  const snap = (/** @type {number} */ v) => v - mod(v, u);
  const centre = { x: snap(pose.feet.x), y: snap(pose.feet.y) - egg.feet * u };
  const isBehindDesk = desk?.solid && pose.feet.y < desk.solid.bottom;

  paintScene(canvas, stage, light);
  if (!isBehindDesk) paintDesk(canvas, stage, pose, light.darkness);
  paintSprite(canvas, stage, pose, pose.facing, {
    x: centre.x + pose.shift.x * u,
    y: centre.y + pose.shift.y * u,
  });
  if (isBehindDesk) paintDesk(canvas, stage, pose, light.darkness);
  if (pose.ball) paintSprite(canvas, stage, pose.ball, 0, { x: snap(pose.ball.x), y: snap(pose.ball.y) });
  if (pose.swish) paintSwish(canvas, stage, light.darkness);
  if (pose.bubble) paintBubble(canvas, world, ART[`bubble.${pose.bubble}`], centre);
  for (let y = rect.top; y < rect.bottom; y++) {
    const [first, end] = visibleColumns(stage.screen, y).map((x) => Math.max(x - rect.left, 0));
    canvas.row(y).fill(0, 0, first).fill(0, end);
  }
  return canvas.pixels;
};
