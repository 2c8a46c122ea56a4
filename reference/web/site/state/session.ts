/** The eggs on offer, the world on screen and those before it, and whether time runs. */

import { Pet } from "../engine.ts";
import { PREFERENCES, get, set, subscribe } from "./preferences.ts";
import type { Bytes } from "./save-file.ts";
import { type Egg, type Origin, type Settings, World } from "./world.ts";

const MAX_EARLIER_WORLDS = 10;

/** `world`: another world is on screen. `tick`: the same one moved on, was started or stopped, or was saved. */
type Change = "world" | "tick";

export class Session {
  eggs: Egg[] = Pet.baseNames().map((name) => ({ pet: Pet.base(name), name, isFile: false }));
  world = new World(this.preferredEgg(), { seed: 0n, clock: "12:30" }, get(PREFERENCES.screen));
  /** The worlds that others have replaced, newest first. */
  earlier: World[] = [];
  playing = get(PREFERENCES.autoplay);
  private readonly listeners: Record<Change, (() => void)[]> = { world: [], tick: [] };

  constructor() {
    subscribe(PREFERENCES.screen, (screen) => this.update(this.world.replay(screen)));
  }

  /** Calls `listener` now and on each such change. */
  on(change: Change, listener: () => void): void {
    this.listeners[change].push(listener);
    listener();
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.emit("tick");
  }

  seek(tick: bigint): void {
    this.world.player.seek(tick < 0n ? 0n : tick);
    this.emit("tick");
  }

  /** Applies a request, as the HTTP API takes it, on the present tick. */
  send(request: string): void {
    // The request drops those after it, so the world that has them is kept to return to.
    const world = this.world.hasLaterRequests ? this.world.replay(this.world.screen) : this.world;
    world.send(request);
    if (world === this.world) this.emit("tick");
    else this.replace(world);
  }

  /** A base pet is remembered for the next visit. */
  choose(egg: Egg): void {
    if (!egg.isFile) set(PREFERENCES.pet, egg.name);
    if (egg !== this.world.egg) this.restart(egg);
  }

  /** Adds an egg file, in place of an earlier one of that name, and starts a world with it. */
  open(name: string, bytes: Uint8Array): void {
    const egg = { pet: new Pet(bytes), name, isFile: true };
    this.eggs = this.eggs.filter((other) => !other.isFile || other.name !== name);
    this.restart(egg);
  }

  findEgg(crc32: string): Egg | undefined {
    const candidates = [this.world.egg, ...this.eggs, ...this.earlier.map(({ egg }) => egg)];
    return candidates.find(({ pet }) => pet.crc32 === crc32);
  }

  /** Starts on tick 0, with the seed and the clock of the present world. */
  restart(egg = this.world.egg, settings = this.world.settings): void {
    this.replace(this.create(egg, settings));
  }

  /** A world from a save cannot be replayed with another seed or clock, so it starts over. */
  configure(change: Partial<Settings>): void {
    const { world } = this;
    const settings = { ...world.settings, ...change };
    if ("save" in world.origin) this.restart(world.egg, settings);
    else this.update(world.replay(world.screen, settings));
  }

  /** Pauses on the save's tick, so that its hash can be read. */
  load(egg: Egg, file: string, save: Bytes): void {
    const world = this.create(egg, { save, file });
    this.playing = false;
    this.replace(world);
  }

  /** Pauses where one of the earlier worlds was left. */
  returnTo(earlier: World): void {
    const world = earlier.replay(this.world.screen);
    this.earlier = this.earlier.filter((other) => other !== earlier);
    earlier.player.free();
    this.playing = false;
    this.replace(world);
  }

  slotWritten(slot: string, save: Bytes): void {
    for (const world of [this.world, ...this.earlier]) world.slotWritten(slot, save);
    this.emit("tick");
  }

  private create(egg: Egg, origin: Origin): World {
    return new World(egg, origin, this.world.screen);
  }

  /** Shows another world, and keeps the present one to return to. */
  private replace(world: World): void {
    this.earlier.unshift(this.world);
    for (const { player } of this.earlier.splice(MAX_EARLIER_WORLDS)) player.free();
    this.offer(world.egg);
    this.show(world);
  }

  /** Shows a replay of the present world. */
  private update(world: World): void {
    this.world.player.free();
    this.show(world);
  }

  private show(world: World): void {
    this.world = world;
    this.emit("world");
    this.emit("tick");
  }

  private offer(egg: Egg): void {
    if (this.eggs.includes(egg)) return;
    // A command that named both builds of an egg alike would run the wrong one.
    if (this.eggs.some(({ name, isFile }) => isFile && name === egg.name)) {
      egg.name = `${egg.pet.crc32}-${egg.name}`;
    }
    this.eggs = [...this.eggs, egg];
  }

  private emit(change: Change): void {
    for (const listener of this.listeners[change]) listener();
  }

  private preferredEgg(): Egg {
    const egg = this.eggs.find(({ name }) => name === get(PREFERENCES.pet)) ?? this.eggs[0];
    if (!egg) throw new Error("this build has no base pet");
    return egg;
  }
}
