/** Real time, the playback controls and the readouts. */

import { PREFERENCES, SPEEDS, subscribe } from "../state/preferences.ts";
import type { Session } from "../state/session.ts";
import { bindSelect, byId, setText } from "./dom.ts";

const TICKS_PER_SECOND = 60;
/** The scrubber grows a minute at a time, so that its thumb does not sit at the end. */
const SCRUB_TICKS = 60 * TICKS_PER_SECOND;
/** A hidden tab gets no frames, and should come back where it was left. */
const LONGEST_FRAME_MS = 250;

function runClock(session: Session): void {
  let [speed, ticksDue, before] = [1, 0, performance.now()];
  subscribe(PREFERENCES.speed, (value) => (speed = value));
  requestAnimationFrame(function frame(now) {
    const elapsed = Math.min(now - before, LONGEST_FRAME_MS);
    before = now;
    if (session.playing) ticksDue += (elapsed / 1000) * TICKS_PER_SECOND * speed;
    if (ticksDue >= 1) {
      session.seek(session.world.player.tick + BigInt(Math.floor(ticksDue)));
      ticksDue %= 1;
    }
    requestAnimationFrame(frame);
  });
}

function mountControls(session: Session): void {
  const scrub = byId("scrub", HTMLInputElement);
  const stopAt = (tick: bigint) => {
    session.setPlaying(false);
    session.seek(tick);
  };
  byId("toggle").onclick = () => session.setPlaying(!session.playing);
  byId("back").onclick = () => stopAt(session.world.player.tick - 1n);
  byId("step").onclick = () => stopAt(session.world.player.tick + 1n);
  scrub.oninput = () => stopAt(session.world.player.firstTick + BigInt(scrub.value));
  bindSelect("speed", PREFERENCES.speed, SPEEDS, "×");

  session.on("world", () => (scrub.max = String(SCRUB_TICKS)));
  session.on("tick", () => {
    const played = Number(session.world.player.tick - session.world.player.firstTick);
    if (played > Number(scrub.max)) scrub.max = String(Math.ceil(played / SCRUB_TICKS) * SCRUB_TICKS);
    scrub.value = String(played);
    setText(byId("toggle"), session.playing ? "Pause" : "Play");
  });
}

function mountReadouts(session: Session): void {
  session.on("tick", () => {
    const { tick, hash, state, time } = session.world.player;
    const readouts = { tick: String(tick), hash, state, time };
    for (const [id, text] of Object.entries(readouts)) setText(byId(id), text);
  });
  session.on("world", () => {
    const { drift } = session.world.player;
    byId("drift").hidden = drift.length === 0;
    setText(byId("drift"), `Since this was saved, ${drift.join("; ")}.`);
  });
}

export function mountPlayback(session: Session): void {
  mountControls(session);
  mountReadouts(session);
  runClock(session);
}
