/** One world: its egg, where it started, and the saves made of it. The world's state itself is in the core. */

import { type Pet, Player, Screen as Display } from "../engine.ts";
import type { Screen } from "./preferences.ts";
import { type Bytes, sameBytes } from "./save-file.ts";

export interface Egg {
  pet: Pet;
  /** A base pet's name or a file's, as the command line takes it. */
  name: string;
  isFile: boolean;
}

export interface Settings {
  seed: bigint;
  clock: string;
}

export type Origin = Settings | { save: Bytes; file: string };

/** A save that this world passes through. */
export interface Checkpoint {
  save: Bytes;
  tick: bigint;
  /** How many of the world's requests the save already includes. */
  requests: number;
}

export class World {
  readonly player: Player;
  /** By the slot that holds each. */
  private checkpoints = new Map<string, Checkpoint>();
  /** A slot that exports under the name of the origin's file, and now holds another save. */
  private overwrittenSlot?: string;
  private lastRequestTick = 0n;

  /** Throws when the core refuses the origin. */
  constructor(
    readonly egg: Egg,
    readonly origin: Origin,
    readonly screen: Screen,
  ) {
    const display = new Display(screen.w, screen.h, screen.round);
    this.player =
      "save" in origin
        ? Player.resume(egg.pet, display, origin.save)
        : Player.start(egg.pet, display, origin.seed, origin.clock);
  }

  get settings(): Settings {
    return { seed: this.player.seed, clock: this.player.clock };
  }

  get hasLaterRequests(): boolean {
    return this.lastRequestTick > this.player.tick;
  }

  /** What the same requests lead to, by the same tick, on another screen or from another origin. */
  replay(screen: Screen, origin = this.origin): World {
    const world = new World(this.egg, origin, screen);
    world.player.follow(this.player);
    world.overwrittenSlot = this.overwrittenSlot;
    world.lastRequestTick = this.lastRequestTick;
    if (origin === this.origin && JSON.stringify(screen) === JSON.stringify(this.screen)) {
      world.checkpoints = new Map(this.checkpoints);
    }
    return world;
  }

  /** A request in the past starts another future, which the later checkpoints are no part of. */
  send(request: string): void {
    this.player.send(request);
    this.lastRequestTick = this.player.tick;
    for (const [slot, { tick }] of this.checkpoints)
      if (tick > this.player.tick) this.checkpoints.delete(slot);
  }

  capture(): Checkpoint {
    const { player } = this;
    return {
      save: new TextEncoder().encode(player.save()),
      tick: player.tick,
      requests: player.sent().length,
    };
  }

  addCheckpoint(slot: string, checkpoint: Checkpoint): void {
    this.checkpoints.set(slot, checkpoint);
  }

  /** What this world wrote to `slot` or loaded from it, if the present tick follows from that. */
  pastCheckpoint(slot: string): Checkpoint | undefined {
    const checkpoint = this.checkpoints.get(slot);
    return checkpoint && checkpoint.tick <= this.player.tick ? checkpoint : undefined;
  }

  /** Takes note of a write to a slot, by this tab or another. */
  slotWritten(slot: string, save: Bytes): void {
    if (!sameBytes(this.checkpoints.get(slot)?.save, save)) this.checkpoints.delete(slot);
    if ("save" in this.origin && this.origin.file.toLowerCase() === `${slot}.json`) {
      this.overwrittenSlot = sameBytes(this.origin.save, save) ? undefined : slot;
    }
  }

  /** The save that a command has to load to arrive here, under a name that no slot's export contradicts. */
  startingSave(): (Checkpoint & { file: string }) | undefined {
    if (!("save" in this.origin)) return undefined;
    const first = { ...this.origin, tick: this.player.firstTick, requests: 0 };
    const slot = this.overwrittenSlot;
    if (slot === undefined) return first;
    const later = this.pastCheckpoint(slot);
    // No slot's name has a dot.
    return later ? { ...later, file: `${slot}.json` } : { ...first, file: `${slot}.tick-${first.tick}.json` };
  }
}
