/** Which pet is out, where its world started, and whether time runs. The world itself is in the core. */

import { Pet, Player, Screen as Display } from "../engine.ts";
import { PREFERENCES, type Screen, get, set, subscribe } from "./preferences.ts";
import { eggOf } from "./save-file.ts";

/** An egg, and how the command line names it: a base pet's name or a file's. */
export interface Egg {
  pet: Pet;
  argument: string;
  isFile: boolean;
}

export type Origin = { seed: bigint; clock: string } | { save: Uint8Array; file: string };

/** `world`: another player took over. `tick`: the same one moved on, or was started or stopped. */
type Change = "world" | "tick";

function start({ pet }: Egg, origin: Origin, { w, h, round }: Screen): Player {
  const screen = new Display(w, h, round);
  return "save" in origin
    ? Player.resume(pet, screen, origin.save)
    : Player.start(pet, screen, origin.seed, origin.clock);
}

export class Session {
  eggs: Egg[] = Pet.baseNames().map((name) => ({ pet: Pet.base(name), argument: name, isFile: false }));
  egg = this.preferredEgg();
  /** What a new world starts from. It is kept while a save is playing. */
  fresh = { seed: 0n, clock: "12:30" };
  origin: Origin = this.fresh;
  screen = get(PREFERENCES.screen);
  player = start(this.egg, this.origin, this.screen);
  playing = get(PREFERENCES.autoplay);
  private readonly listeners: Record<Change, (() => void)[]> = { world: [], tick: [] };

  constructor() {
    subscribe(PREFERENCES.screen, (screen) => this.replay(this.origin, screen));
    subscribe(PREFERENCES.pet, () => this.bringOut(this.preferredEgg()));
  }

  /** Calls `listener` now and on each such change. */
  on(change: Change, listener: () => void): void {
    this.listeners[change].push(listener);
    listener();
  }

  setPlaying(playing: boolean): void {
    this.playing = playing;
    this.announce("tick");
  }

  seek(tick: bigint): void {
    this.player.seek(tick < 0n ? 0n : tick);
    this.announce("tick");
  }

  /** Applies a request, as the HTTP API takes it, on the present tick. */
  send(request: string): void {
    this.player.send(request);
    this.announce("tick");
  }

  /** A base pet is remembered for the next visit. */
  choose(egg: Egg): void {
    if (egg.isFile) this.bringOut(egg);
    else set(PREFERENCES.pet, egg.argument);
  }

  /** Adds an egg file, in place of an earlier one of that name, and brings it out. */
  open(file: string, bytes: Uint8Array): void {
    const egg = { pet: new Pet(bytes), argument: file, isFile: true };
    const earlier = this.eggs.find(({ argument, isFile }) => isFile && argument === file);
    this.eggs = [...this.eggs.filter((other) => other !== earlier), egg];
    this.restart(egg);
  }

  restart(egg = this.egg): void {
    this.adopt(egg, this.fresh, start(egg, this.fresh, this.screen));
  }

  /** Changes what a new world starts from. One that came from a save cannot have had it, and starts over. */
  configure(change: Partial<Session["fresh"]>): void {
    this.fresh = { ...this.fresh, ...change };
    if ("save" in this.origin) this.restart();
    else this.replay(this.fresh, this.screen);
  }

  /** Resumes a save on the egg that made it if that is here, or else on the present one. */
  load(file: string, save: Uint8Array): void {
    const egg = [this.egg, ...this.eggs].find(({ pet }) => pet.crc32 === eggOf(save)) ?? this.egg;
    this.adopt(egg, { save, file }, start(egg, { save, file }, this.screen));
  }

  private bringOut(egg: Egg): void {
    if (egg !== this.egg) this.restart(egg);
  }

  /** Shows what the same requests lead to, by the same tick, from another start. */
  private replay(origin: Origin, screen: Screen): void {
    const player = start(this.egg, origin, screen);
    player.follow(this.player);
    this.screen = screen;
    this.adopt(this.egg, origin, player);
  }

  private adopt(egg: Egg, origin: Origin, player: Player): void {
    this.player.free();
    Object.assign(this, { egg, origin, player });
    this.announce("world");
    this.announce("tick");
  }

  private announce(change: Change): void {
    for (const listener of this.listeners[change]) listener();
  }

  private preferredEgg(): Egg {
    const egg = this.eggs.find(({ argument }) => argument === get(PREFERENCES.pet)) ?? this.eggs[0];
    if (!egg) throw new Error("this build has no base pet");
    return egg;
  }
}
