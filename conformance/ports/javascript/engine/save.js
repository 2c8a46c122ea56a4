// spec/save.md
import { refuse, samePoint, toPair, toPoint } from "./conventions.js";
import { ACTIVITIES, after, begin, endOf } from "./epochs.js";
import { isObject, isWhole, parse, Reader } from "./json.js";
import { hasAddress, MAX_MUTATIONS, Mutations, nameIn, readMutation } from "./mutations.js";
import { spanAt } from "./paths.js";
import { nearest, originOf } from "./stage.js";
import { stateNamed } from "./states.js";
import { DAY, LAST_TICK, World } from "./world.js";

/** @import { Egg } from "./egg.js" */
/** @import { Epoch } from "./epochs.js" */
/** @import { Screen } from "./stage.js" */

const DIRECTIONS = ["down", "down-right", "right", "up-right", "up", "up-left", "left", "down-left"];
const ALGORITHMS = { stage: 1, world: 1, render: 1 };

/** @param {World} world */
export const capture = ({ seed, tick, stage, clock, base, timers, reaction, epoch, pose, mutations }) => ({
  schemaVersion: 1,
  seed: String(seed),
  tick: String(tick),
  generation: { egg: stage.egg.crc32, screen: stage.screen, algorithms: ALGORITHMS },
  entities: [
    {
      id: "pet",
      control: {
        clock,
        base: `state:${base.name}`,
        timers: timers.map(({ mood, until }) => ({ mood: `state:${mood.name}`, until: String(until) })),
        reaction: reaction && `state:${reaction.name}`,
      },
      epoch: {
        activity: epoch.activity,
        start: String(epoch.start),
        from: toPair(epoch.from),
        to: toPair(epoch.to),
        faced: DIRECTIONS[epoch.faced],
        facing: DIRECTIONS[epoch.facing],
      },
      state: { position: toPair(pose.feet), facing: DIRECTIONS[pose.facing], anim: `anim:${pose.anim.name}` },
    },
  ],
  mutations: mutations.list.map(({ kind, address, positions, tick }) => ({
    kind,
    address,
    data: positions.length > 1 ? positions : positions.at(0),
    tick: String(tick),
  })),
});

/** @param {string} text */
const parseSave = (text) => {
  if (Buffer.byteLength(text) > 2 ** 25) refuse("save.parse.limit");
  return parse(text.replace(/^\uFEFF/, ""), { json: "save.parse.json", limit: "save.parse.limit" });
};

/** @param {unknown} save */
const migrate = (save) => {
  const version = isObject(save) ? save.schemaVersion : undefined;
  if (!isWhole(version) || version < 0) return refuse("save.migrate.version");
  if (version > 1) refuse("save.migrate.newer");
  if (version === 1) return save;

  const shape = Reader.refusingAs("save.migrate.shape");
  /** @type {(value: unknown, keys: string[]) => Record<string, unknown>} */
  const exactly = (value, keys) => {
    shape.check(Object.keys(shape.object(value)).length === keys.length);
    return shape.only(value, keys);
  };
  const { seed, tick, egg, screen, pet } = exactly(save, [
    "schemaVersion",
    "seed",
    "tick",
    "egg",
    "screen",
    "pet",
  ]);
  const { clock, mood, epoch, state } = exactly(pet, ["clock", "mood", "epoch", "state"]);
  const [w, h] = shape.list(screen, 2, 2);
  const generation = { egg, screen: { w, h, round: false }, algorithms: ALGORITHMS };
  const control = { clock, base: `state:${shape.string(mood)}`, timers: [], reaction: null };
  return {
    schemaVersion: 1,
    seed,
    tick,
    generation,
    entities: [{ id: "pet", control, epoch, state }],
    mutations: [],
  };
};

const RANGE = "save.validate.range";
const read = new Reader({
  missing: "save.validate.missing",
  unknown: "save.validate.unknown",
  type: "save.validate.type",
  range: RANGE,
  count: RANGE,
});

/** @type {(value: unknown, least: bigint, most: bigint) => bigint} */
const decimal = (value, least, most) => {
  const digits = read.string(value);
  read.check(/^(0|[1-9][0-9]{0,19})$/.test(digits));
  const number = BigInt(digits);
  return number >= least && number <= most ? number : refuse(RANGE);
};

/** @param {unknown} value */
const pixel = (value) => toPoint(read.wholes(value, 2, -8192, 8192));

/** @param {unknown} value @param {string} kind */
const stateOfKind = (value, kind) => {
  const state = stateNamed(nameIn("state", read.string(value)));
  return state?.kind === kind ? state : refuse(RANGE);
};

/** @param {unknown} value */
const validateGeneration = (value) => {
  const generation = read.only(value, ["egg", "screen", "algorithms"]);
  const { w, h, round } = read.only(generation.screen, ["w", "h", "round"]);
  const versions = read.only(generation.algorithms, Object.keys(ALGORITHMS));
  const egg = read.string(generation.egg);
  read.check(/^[0-9a-f]{8}$/.test(egg));
  return {
    egg,
    screen: { w: read.whole(w, 16, 2048), h: read.whole(h, 16, 2048), round: read.boolean(round) },
    otherAlgorithms: Object.entries(ALGORITHMS)
      .filter(([name, ours]) => read.whole(versions[name], 1, 65535) !== ours)
      .map(([name]) => `algorithms.${name}`),
  };
};

/** @param {unknown} value @param {bigint} tick */
const validateControl = (value, tick) => {
  const control = read.only(value, ["clock", "base", "timers", "reaction"]);
  let latest = tick + BigInt(DAY);
  const timers = read.list(control.timers, 0, 4).map((entry) => {
    const timer = read.only(entry, ["mood", "until"]);
    const until = decimal(timer.until, tick + 1n, latest);
    latest = until - 1n;
    return { mood: stateOfKind(timer.mood, "mood"), until };
  });
  read.check(new Set(timers.map((timer) => timer.mood)).size === timers.length);
  return {
    clock: read.whole(control.clock, 0, DAY - 1),
    base: stateOfKind(control.base, "mood"),
    timers,
    reaction: control.reaction === null ? null : stateOfKind(control.reaction, "reaction"),
  };
};

/** @type {(value: unknown, tick: bigint) => Epoch} */
const validateEpoch = (value, tick) => {
  const epoch = read.only(value, ["activity", "start", "from", "to", "faced", "facing"]);
  return {
    activity: ACTIVITIES[read.indexIn(epoch.activity, ACTIVITIES)],
    start: decimal(epoch.start, 0n, tick),
    from: pixel(epoch.from),
    to: pixel(epoch.to),
    faced: read.indexIn(epoch.faced, DIRECTIONS),
    facing: read.indexIn(epoch.facing, DIRECTIONS),
  };
};

/** @param {unknown} value */
const validate = (value) => {
  const save = read.only(value, ["schemaVersion", "seed", "tick", "generation", "entities", "mutations"]);
  const tick = decimal(save.tick, 0n, LAST_TICK);
  const pet = read.only(read.list(save.entities, 1, 1)[0], ["id", "control", "epoch", "state"]);
  read.check(read.string(pet.id) === "pet");
  const state = read.only(pet.state, ["position", "facing", "anim"]);
  const anim = read.string(state.anim);
  read.check(nameIn("anim", anim) !== "");
  let earliest = 0n;
  return {
    seed: decimal(save.seed, 0n, 2n ** 64n - 1n),
    tick,
    generation: validateGeneration(save.generation),
    control: validateControl(pet.control, tick),
    epoch: validateEpoch(pet.epoch, tick),
    pose: { feet: pixel(state.position), facing: read.indexIn(state.facing, DIRECTIONS), anim },
    mutations: read.list(save.mutations, 0, MAX_MUTATIONS).map((entry) => {
      const fields = read.only(entry, ["kind", "address", "data", "tick"]);
      earliest = decimal(fields.tick, earliest, tick);
      return readMutation(read, fields, earliest);
    }),
  };
};

/** @type {(world: World, saved: ReturnType<typeof validate>["pose"]) => boolean} */
const fits = (world, saved) => {
  const { stage, seed, state, epoch } = world;
  const { from, faced } = epoch;
  if (!spanAt(stage.rows, from)) return false;
  const then = { stage, seed, state, tick: epoch.start };
  const possible = [
    begin(then, from, faced),
    after(then, from, faced, "pause"),
    after(then, from, faced, "walk"),
  ];
  const isSame = (/** @type {Epoch} */ { activity, to, facing }) =>
    activity === epoch.activity && samePoint(to, epoch.to) && facing === epoch.facing;
  if (!possible.some(isSame)) return false;
  const end = endOf(world, epoch);
  if (end !== null && end <= world.tick) return false;
  const { feet, facing, anim } = world.pose;
  return samePoint(feet, saved.feet) && facing === saved.facing && `anim:${anim.name}` === saved.anim;
};

/** @param {Egg} egg @param {Screen} screen @param {string} text */
export const restore = (egg, screen, text) => {
  const save = validate(migrate(parseSave(text)));
  const { generation, pose } = save;
  const codes = { address: "save.rebuild.reference", limit: "save.rebuild.limit" };
  if (!hasAddress(egg, pose.anim)) refuse(codes.address);
  const mutations = new Mutations();
  for (const mutation of save.mutations) mutations.add(egg, mutation, codes);
  const world = new World(egg, screen, save.seed, mutations);
  Object.assign(world, save.control, { tick: save.tick, epoch: save.epoch });

  const old = generation.screen;
  const drift = [
    ...(generation.egg === egg.crc32 ? [] : ["egg"]),
    ...(old.w === screen.w && old.h === screen.h && old.round === screen.round ? [] : ["screen"]),
    ...generation.otherAlgorithms,
  ];
  const { origin, spans } = world.stage;
  const oldOrigin = egg.scene ? originOf(egg, old) : origin;
  if (!samePoint(origin, oldOrigin) || !fits(world, pose)) {
    if (drift.length === 0) refuse("save.rebuild.impossible");
    const shifted = { x: pose.feet.x + origin.x - oldOrigin.x, y: pose.feet.y + origin.y - oldOrigin.y };
    world.epoch = begin(world, nearest(spans, shifted), pose.facing);
  }
  return { world, drift };
};
