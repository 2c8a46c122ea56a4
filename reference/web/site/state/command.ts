/** The `negg run` command that arrives at the tick on screen. */

import type { Session } from "./session.ts";

function quote(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** For a POSIX shell, in the folder of the files that it names. */
export function command({ egg, origin, screen, player }: Session): string {
  const { w, h, round } = screen;
  // "./" keeps a file's name from reading as an option or as a base pet.
  const words = [
    ["negg", "run", egg.isFile ? `./${egg.argument}` : egg.argument],
    "save" in origin
      ? ["--load", `./${origin.file}`]
      : ["--seed", String(origin.seed), "--clock", origin.clock],
    ["--screen", `${w}x${h}`, ...(round ? ["--round"] : [])],
    ...player.sent().map((request) => ["--send", request]),
    ["--ticks", String(player.tick - player.firstTick)],
  ];
  return words.flat().map(quote).join(" ");
}
