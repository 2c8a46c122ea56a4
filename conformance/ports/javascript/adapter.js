// spec/protocol.md: the ops.
import { crc32 } from "node:zlib";
import { hex, Refusal, toPair, toPoint } from "./engine/conventions.js";
import { MAX_EGG, readEgg } from "./engine/egg.js";
import { parse } from "./engine/json.js";
import { route } from "./engine/paths.js";
import { paint } from "./engine/render.js";
import { capture, restore } from "./engine/save.js";
import { makeStage } from "./engine/stage.js";
import { World } from "./engine/world.js";
import { eggFacts, littleEndian, stageFacts, stateFacts } from "./facts.js";

/**
 * The runner's own fields are taken on trust; each op has some of these.
 * @typedef {{id: number, op: string, size: number, at: number, data: string, times?: number, brief?: boolean,
 *   screen: import("./engine/stage.js").Screen, from: number[], place: "home" | "watch", seed: string,
 *   request: unknown, text?: string, ticks: string, trail?: boolean, canonical?: boolean, rect?: number[]}} Message
 */

const LEVELS = ["egg", "egg-runs", "states", "stage", "world", "render", "save"];
const NOT_JSON = { json: "request.json", limit: "request.json" };

let file = Buffer.alloc(0);
/** @type {import("./engine/egg.js").Egg | undefined} */
let egg;
/** @type {World | undefined} */
let world;

/** @type {<T>(value: T | undefined, what: string) => T} */
const need = (value, what) => {
  if (value === undefined) throw new Error(`no ${what}`);
  return value;
};

/** @param {Message} message */
const screenOf = ({ screen: { w, h, round } }) => ({ w, h, round });

const summary = (now = need(world, "world")) => ({
  tick: String(now.tick),
  state: now.state.name,
  hash: hex(crc32(now.canonical())),
});

/** @param {Message} message */
const painted = ({ rect }, now = need(world, "world")) => {
  const [left, top, right, bottom] = rect ?? [0, 0, now.stage.screen.w, now.stage.screen.h];
  return littleEndian(paint(now, { left, top, right, bottom }));
};

/** @type {Record<string, (message: Message) => object>} */
const OPS = {
  hello: () => ({
    protocol: 1,
    name: "JavaScript port",
    levels: LEVELS,
    max_line: 2 ** 27,
    max_egg: 2 * MAX_EGG,
    extras: ["repeat"],
  }),
  egg({ size, at, data, times }) {
    if (at === 0) [file, egg, world] = [Buffer.alloc(size), undefined, undefined];
    const chunk = Buffer.from(data, "base64");
    if (chunk.length > 0) file.fill(chunk, at, at + chunk.length * (times ?? 1));
    return {};
  },
  load({ brief }) {
    egg = readEgg(file);
    return brief ? {} : eggFacts(egg);
  },
  states: () => stateFacts(need(egg, "egg")),
  stage: (message) => stageFacts(makeStage(need(egg, "egg"), screenOf(message))),
  route(message) {
    const stage = makeStage(need(egg, "egg"), screenOf(message));
    return { legs: route(stage.rows, toPoint(message.from), stage[message.place]).map(toPair) };
  },
  new(message) {
    world = new World(need(egg, "egg"), screenOf(message), BigInt(message.seed));
    return summary();
  },
  apply({ request, text, times }) {
    const value = typeof text === "string" ? parse(text, NOT_JSON) : request;
    for (let i = 0; i < (times ?? 1); i++) need(world, "world").apply(value);
    return summary();
  },
  advance({ ticks, trail }) {
    const now = need(world, "world");
    if (!trail) {
      now.advance(BigInt(ticks));
      return summary();
    }
    let crc = 0;
    for (let left = Number(ticks); left > 0; left--) {
      now.advance(1n);
      crc = crc32(now.canonical(), crc);
    }
    return { ...summary(), trail: hex(crc) };
  },
  hash: ({ canonical }) => ({
    ...summary(),
    canonical: canonical ? world?.canonical().toString("hex") : undefined,
  }),
  frame: (message) => ({ crc32: hex(crc32(painted(message))) }),
  pixels: (message) => ({ data: painted(message).toString("base64") }),
  capture: () => ({ save: capture(need(world, "world")) }),
  restore(message) {
    const restored = restore(need(egg, "egg"), screenOf(message), need(message.text, "text"));
    world = restored.world;
    return { ...summary(), drift: restored.drift };
  },
};

/** @type {(line: string) => string} */
export const answer = (line) => {
  const message = /** @type {Message} */ (parse(line, NOT_JSON, Infinity));
  const { id, op } = message;
  try {
    if (!Object.hasOwn(OPS, op)) throw new Error(`no op ${op}`);
    return JSON.stringify({ id, ok: true, ...OPS[op](message) });
  } catch (error) {
    if (error instanceof Refusal) return JSON.stringify({ id, ok: false, code: error.message });
    return JSON.stringify({ id, error: error instanceof Error ? error.stack : String(error) });
  }
};
