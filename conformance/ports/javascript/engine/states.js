// spec/states.md
import { STATES } from "./data.js";

/** @import { Point } from "./conventions.js" */
/** @import { Entry, State } from "./data.js" */
/** @import { Anim } from "./description.js" */
/** @import { Egg } from "./egg.js" */
/** @typedef {{entry: Entry, anim: Anim, ball?: Anim}} Choice A hoop shot has a `ball`. */

const SHOOT = { anim: "Shoot", facing: "target", speed: 100, desk: true, strike: false, shake: false };

/** @param {unknown} name */
export const stateNamed = (name) => STATES.find((state) => state.name === name);

/** @type {(egg: Egg, state: State, target: Point | null) => Choice} */
export const choose = ({ named }, state, target) => {
  if (state.name === "typing_fast" && target && !named.has("TypingFast")) {
    const [shoot, ball] = [named.get("Shoot"), named.get("Ball")];
    if (shoot?.rows === 8 && shoot.hit !== null && ball?.rows === 1)
      return { entry: SHOOT, anim: shoot, ball };
  }
  for (const entry of state.entries) {
    const anim = named.get(entry.anim);
    if (anim) return { entry, anim };
  }
  throw new Error("every list holds Idle");
};
