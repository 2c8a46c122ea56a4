// spec/world.md: what a world holds, requests, advancing and the state hash.
import { mod, refuse } from "./conventions.js";
import { EVENTS, STATES } from "./data.js";
import { ACTIVITIES, after, begin, DOWN, endOf } from "./epochs.js";
import { isObject, optional, Reader } from "./json.js";
import { Mutations, readMutation } from "./mutations.js";
import { poseOf } from "./pose.js";
import { makeStage, nearest } from "./stage.js";
import { stateNamed } from "./states.js";

/** @import { State } from "./data.js" */
/** @import { Egg } from "./egg.js" */
/** @import { Screen } from "./stage.js" */

export const DAY = 5184000;
export const LAST_TICK = 2n ** 63n - 1n;
const BUBBLES = ["heart", "alert", "cross", "zzz", "dots", "note", "shock", "angry", "question"];
const TIME = /^([01][0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9]))?$/;
const NONE = 255;

const readShape = Reader.refusingAs("request.shape");
const readFor = Reader.refusingAs("request.for");
const readMutate = Reader.refusingAs("request.mutate");

export class World {
  tick = 0n;
  clock = 2700000;
  base = STATES[0];
  /** @type {{mood: State, until: bigint}[]} */
  timers = [];
  /** @type {State | null} */
  reaction = null;

  /** @param {Egg} egg @param {Screen} screen @param {bigint} seed */
  constructor(egg, screen, seed, mutations = new Mutations()) {
    this.seed = seed;
    this.mutations = mutations;
    this.stage = makeStage(egg, screen, mutations.changes);
    this.epoch = begin(this, this.stage.home, DOWN);
  }

  get state() {
    return this.reaction ?? this.timers.at(-1)?.mood ?? this.base;
  }

  get pose() {
    return poseOf(this, this.epoch);
  }

  get timeOfDay() {
    return (this.clock + Number(this.tick % BigInt(DAY))) % DAY;
  }

  /** @param {unknown} value */
  apply(value) {
    const request = readShape.object(value);
    const form = ["state", "event", "clock", "mutate"].find((key) => Object.hasOwn(request, key));
    readShape.only(request, form === "state" ? [form, "for"] : [form ?? refuse("request.shape")]);
    if (form === "clock") return this.#setClock(request.clock);
    if (form === "mutate") return this.#mutate(request.mutate);

    const [before, { feet, facing }] = [this.state, this.pose];
    const asked = form === "state" ? this.#askState(request.state, request.for) : this.#event(request.event);
    if (asked?.kind === "reaction" || this.state !== before) this.epoch = begin(this, feet, facing);
  }

  /** @param {unknown} name @param {unknown} seconds */
  #askState(name, seconds) {
    const state = stateNamed(name) ?? refuse("request.state");
    const lasts = optional(seconds, (value) => readFor.whole(value, 1, 86400), null);
    if (state.kind === "reaction") return (this.reaction = state);
    this.reaction = null;
    if (lasts === null) {
      [this.base, this.timers] = [state, []];
    } else {
      const until = this.tick + BigInt(60 * lasts);
      const kept = this.timers.filter((timer) => timer.mood !== state && timer.until > until);
      this.timers = [...kept.slice(-3), { mood: state, until }];
    }
    return state;
  }

  /** @param {unknown} name */
  #event(name) {
    const event = (typeof name === "string" && EVENTS.get(name)) || refuse("request.event");
    if (event.ends_timers) this.timers = [];
    if (event.mood) this.#askState(event.mood, event.for ?? undefined);
    return event.reaction ? this.#askState(event.reaction, undefined) : null;
  }

  /** @param {unknown} time */
  #setClock(time) {
    const match = (typeof time === "string" && TIME.exec(time)) || refuse("request.clock");
    const [hours, minutes, seconds] = match.slice(1).map((digits) => Number(digits ?? 0));
    this.clock = mod(60 * (3600 * hours + 60 * minutes + seconds) - Number(this.tick % BigInt(DAY)), DAY);
  }

  /** @param {unknown} value */
  #mutate(value) {
    const { egg, screen } = this.stage;
    const fields = isObject(value)
      ? readShape.only(value, ["kind", "address", "data"])
      : refuse("request.mutate");
    const mutation = readMutation(readMutate, fields, this.tick);
    this.mutations.add(egg, mutation, { address: "request.address", limit: "request.limit" });
    if (mutation.kind === "discovered") return;
    const { feet, facing } = this.pose;
    this.stage = makeStage(egg, screen, this.mutations.changes);
    this.epoch = begin(this, nearest(this.stage.spans, feet), facing);
  }

  /** @param {bigint} ticks */
  advance(ticks) {
    const goal = this.tick + ticks < LAST_TICK ? this.tick + ticks : LAST_TICK;
    for (;;) {
      const [end, until] = [endOf(this, this.epoch), this.timers.at(-1)?.until ?? null];
      const next = end === null || (until !== null && until < end) ? until : end;
      if (next === null || next > goal) break;
      this.tick = next;
      const [before, { activity, to, facing }] = [this.state, this.epoch];
      const standing = next === end ? { feet: to, facing } : this.pose;
      if (next === until) this.timers.pop();
      if (next === end) this.reaction = null;
      if (this.state !== before) this.epoch = begin(this, standing.feet, standing.facing);
      else if (next === end) this.epoch = after(this, to, facing, activity);
    }
    this.tick = goal;
  }

  canonical() {
    const { epoch, pose, mutations } = this;
    const bytes = Buffer.allocUnsafe(104);
    let at = 0;
    /** @type {(size: number, ...values: number[]) => void} */
    const put = (size, ...values) => {
      for (const value of values) for (let i = 0; i < size; i++) bytes[at++] = value >> (8 * i);
    };
    const putWide = (/** @type {bigint} */ value) => (at = bytes.writeBigUInt64LE(value, at));
    const numberOf = (/** @type {State | null | undefined} */ state) =>
      state ? STATES.indexOf(state) : NONE;

    putWide(this.seed);
    putWide(this.tick);
    put(4, this.clock);
    put(1, numberOf(this.base), numberOf(this.reaction));
    for (let i = 0; i < 4; i++) {
      put(1, numberOf(this.timers.at(i)?.mood));
      putWide(this.timers.at(i)?.until ?? 0n);
    }
    put(1, ACTIVITIES.indexOf(epoch.activity));
    putWide(epoch.start);
    put(2, epoch.from.x, epoch.from.y, epoch.to.x, epoch.to.y);
    put(1, epoch.faced, epoch.facing);
    put(4, mutations.list.length, mutations.crc32);
    put(2, pose.feet.x, pose.feet.y);
    put(1, pose.facing);
    put(2, this.stage.egg.anims.indexOf(pose.anim));
    put(1, pose.frame, pose.shift.x, pose.shift.y, Number(pose.lit));
    put(1, pose.bubble ? BUBBLES.indexOf(pose.bubble) : NONE, Number(pose.swish));
    put(1, Number(pose.ball !== null), pose.ball?.frame ?? 0);
    put(2, pose.ball?.x ?? 0, pose.ball?.y ?? 0);
    return bytes;
  }
}
