/** Real time, the transport, the readouts and the command. */

import { command } from "../state/command.ts";
import { PREFERENCES, SPEEDS, subscribe } from "../state/preferences.ts";
import type { Session } from "../state/session.ts";
import { bindSelect, byId, setText } from "./dom.ts";
import { attempt, tell } from "./notice.ts";

const TICKS_PER_SECOND = 60;
/** The scrubber grows a minute at a time, so that its thumb does not sit at the end. */
const SCRUB_TICKS = 60 * TICKS_PER_SECOND;
/** A hidden tab gets no frames, and should come back where it was left. */
const LONGEST_FRAME_MS = 250;

function runClock(session: Session): void {
  let [speed, owed, before] = [1, 0, performance.now()];
  subscribe(PREFERENCES.speed, (value) => (speed = value));
  requestAnimationFrame(function frame(now) {
    const elapsed = Math.min(now - before, LONGEST_FRAME_MS);
    before = now;
    if (session.playing) owed += (elapsed / 1000) * TICKS_PER_SECOND * speed;
    if (owed >= 1) {
      session.seek(session.player.tick + BigInt(Math.floor(owed)));
      owed %= 1;
    }
    requestAnimationFrame(frame);
  });
}

function mountTransport(session: Session): void {
  const scrub = byId("scrub", HTMLInputElement);
  const stopAt = (tick: bigint) => {
    session.setPlaying(false);
    session.seek(tick);
  };
  byId("toggle").onclick = () => session.setPlaying(!session.playing);
  byId("back").onclick = () => stopAt(session.player.tick - 1n);
  byId("step").onclick = () => stopAt(session.player.tick + 1n);
  scrub.oninput = () => stopAt(session.player.firstTick + BigInt(scrub.value));
  bindSelect("speed", PREFERENCES.speed, SPEEDS, "×");

  session.on("world", () => (scrub.max = String(SCRUB_TICKS)));
  session.on("tick", () => {
    const played = Number(session.player.tick - session.player.firstTick);
    if (played > Number(scrub.max)) scrub.max = String(Math.ceil(played / SCRUB_TICKS) * SCRUB_TICKS);
    scrub.value = String(played);
    setText(byId("toggle"), session.playing ? "Pause" : "Play");
  });
}

function mountReadouts(session: Session): void {
  session.on("tick", () => {
    const { tick, hash, state, time } = session.player;
    const readouts = { tick: String(tick), hash, state, time, command: command(session) };
    for (const [id, text] of Object.entries(readouts)) setText(byId(id), text);
  });
  session.on("world", () => {
    const { egg, origin, player } = session;
    byId("drift").hidden = player.drift.length === 0;
    setText(byId("drift"), `Since this was saved, ${player.drift.join("; ")}.`);
    const files = [...(egg.isFile ? [egg.argument] : []), ...("save" in origin ? [origin.file] : [])];
    setText(byId("needs"), files.length > 0 ? `Run it in a folder that has ${files.join(" and ")}.` : "");
  });
  byId("copy").onclick = () => {
    session.setPlaying(false);
    void attempt("The command could not be copied; select it instead", async () => {
      await navigator.clipboard.writeText(command(session));
      tell(`Copied. It should print the hash ${session.player.hash}.`);
    });
  };
}

export function mountPlayback(session: Session): void {
  mountTransport(session);
  mountReadouts(session);
  runClock(session);
}
