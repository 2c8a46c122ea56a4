/** The screen, repainted where it is damaged as a device's is, and the overlays on it. */

import { OVERLAYS, PREFERENCES, get, set, subscribe } from "../state/preferences.ts";
import type { Session } from "../state/session.ts";
import { byId, context, image, setText } from "./dom.ts";

type Rect = [x: number, y: number, w: number, h: number];

function rects(numbers: Int32Array): Rect[] {
  return Array.from(
    { length: numbers.length / 4 },
    (_, i) => [...numbers.subarray(4 * i, 4 * i + 4)] as Rect,
  );
}

/** The largest size that fits, in whole device pixels per pixel where the room allows one. */
function fit({ width, height }: HTMLCanvasElement): void {
  const stage = byId("stage");
  const room = stage.clientWidth - 2 * parseFloat(getComputedStyle(stage).paddingLeft);
  const share = getComputedStyle(stage).position === "sticky" ? 0.36 : 0.76;
  const most = Math.min(room / width, (share * innerHeight) / height) * devicePixelRatio;
  if (most <= 0) return;
  const scale = (Math.floor(most) || most) / devicePixelRatio;
  Object.assign(byId("display").style, { width: `${width * scale}px`, height: `${height * scale}px` });
}

function bindOverlayBox(name: string): void {
  const box = byId(`show-${name}`, HTMLInputElement);
  subscribe(PREFERENCES.overlays, (names) => (box.checked = names.includes(name)));
  box.onchange = () => {
    const others = get(PREFERENCES.overlays).filter((other) => other !== name);
    set(PREFERENCES.overlays, box.checked ? [...others, name] : others);
  };
}

export function mountDisplay(session: Session): void {
  const screen = context(byId("screen", HTMLCanvasElement));
  const overlay = context(byId("overlay", HTMLCanvasElement));
  let damage: Rect[] = [];
  let shown: string[] = [];

  function drawOverlays(): void {
    overlay.reset();
    if (shown.includes("floor")) {
      overlay.fillStyle = "#00e5ff66";
      for (const span of rects(session.world.player.floor())) overlay.fillRect(...span);
    }
    if (shown.includes("damage")) {
      overlay.strokeStyle = "#ff2d95";
      for (const [x, y, w, h] of damage) overlay.strokeRect(x + 0.5, y + 0.5, w - 1, h - 1);
    }
  }

  session.on("world", () => {
    const { w, h } = session.world.screen;
    const { pet, name } = session.world.egg;
    for (const { canvas } of [screen, overlay]) Object.assign(canvas, { width: w, height: h });
    screen.canvas.ariaLabel = `The screen, with ${pet.name || name}`;
    fit(screen.canvas);
  });

  session.on("tick", () => {
    const { player } = session.world;
    damage = rects(player.repaint());
    for (const [x, y, w, h] of damage) screen.putImageData(image(player.rgba(x, y, w, h), w), x, y);
    if (damage.length > 0) setText(byId("frame-hash"), player.frameHash);
    setText(byId("damage"), `${damage.reduce((sum, [, , w, h]) => sum + w * h, 0)} px`);
    drawOverlays();
  });

  OVERLAYS.forEach(bindOverlayBox);
  subscribe(PREFERENCES.overlays, (names) => {
    shown = names;
    drawOverlays();
  });
  for (const event of ["resize", "hashchange"]) addEventListener(event, () => fit(screen.canvas));
}
