/** The seed, the clock, the screen, and the way back to an earlier world. */

import { PREFERENCES, type Screen, set, subscribe } from "../state/preferences.ts";
import type { Session } from "../state/session.ts";
import type { Settings } from "../state/world.ts";
import { byId, element } from "./dom.ts";
import { showResult } from "./notice.ts";

const LAST_SEED = 2n ** 64n - 1n;
const PRESETS: Screen[] = [
  { w: 280, h: 240, round: false },
  { w: 320, h: 240, round: false },
  { w: 240, h: 240, round: false },
  { w: 240, h: 240, round: true },
  { w: 300, h: 225, round: false },
  { w: 128, h: 128, round: false },
];

const input = (id: string) => byId(id, HTMLInputElement);
const label = ({ w, h, round }: Screen) => `${w} × ${h}${round ? " round" : ""}`;

function mountScreen(): void {
  const [width, height, round] = [input("width"), input("height"), input("round")];
  const preset = byId("preset", HTMLSelectElement);
  preset.append(...PRESETS.map((screen) => element("option", {}, label(screen))));
  preset.append(element("option", { disabled: true }, "Custom"));
  preset.onchange = () => set(PREFERENCES.screen, PRESETS[preset.selectedIndex]);
  const apply = () => {
    if (!width.reportValidity() || !height.reportValidity()) return;
    set(PREFERENCES.screen, { w: width.valueAsNumber, h: height.valueAsNumber, round: round.checked });
  };
  for (const field of [width, height, round]) field.onchange = apply;
  subscribe(PREFERENCES.screen, (screen) => {
    [width.valueAsNumber, height.valueAsNumber, round.checked] = [screen.w, screen.h, screen.round];
    preset.value = PRESETS.map(label).includes(label(screen)) ? label(screen) : "Custom";
  });
}

function mountEarlier(session: Session): void {
  const select = byId("earlier", HTMLSelectElement);
  select.onchange = () => {
    const world = session.earlier[select.selectedIndex - 1];
    if (world) session.returnTo(world);
  };
  session.on("world", () => {
    const labels = session.earlier.map(
      ({ egg, player }) => `${egg.name} at tick ${player.tick}, ${player.hash}`,
    );
    select.replaceChildren(...["Return to…", ...labels].map((label) => element("option", {}, label)));
    select.disabled = labels.length === 0;
  });
}

export function mountWorld(session: Session): void {
  const [seed, clock] = [input("seed"), input("clock")];
  const configure = (change: Partial<Settings>) => {
    const startsOver = "save" in session.world.origin;
    session.configure(change);
    if (startsOver) showResult("Started over. The loaded world is under “Earlier worlds”.");
  };
  seed.onchange = () => {
    const fits = /^\s*\d+\s*$/.test(seed.value) && BigInt(seed.value) <= LAST_SEED;
    seed.setCustomValidity(fits ? "" : `A seed is a whole number from 0 to ${String(LAST_SEED)}.`);
    if (seed.reportValidity()) configure({ seed: BigInt(seed.value) });
  };
  clock.onchange = () => {
    if (clock.validity.valid) configure({ clock: clock.value });
  };
  byId("restart").onclick = () => session.restart();
  session.on("world", () => {
    seed.value = String(session.world.player.seed);
    seed.setCustomValidity("");
    // Writing to a time field while it is being typed in would move its caret.
    if (document.activeElement !== clock) clock.value = session.world.player.clock;
  });
  mountScreen();
  mountEarlier(session);
}
