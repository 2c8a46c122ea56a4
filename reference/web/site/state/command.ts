/** The `negg run` command that arrives at the tick on screen. */

import type { World } from "./world.ts";

function quote(word: string): string {
  return /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** For a POSIX shell, in a folder that has the files of `commandFiles`. */
export function command(world: World): string {
  const { egg, player, screen, settings } = world;
  const start = world.startingSave();
  const requests = player.sent().slice(start?.requests);
  // "./" keeps a file's name from reading as an option or as a base pet.
  const words = [
    ["negg", "run", egg.isFile ? `./${egg.name}` : egg.name],
    start ? ["--load", `./${start.file}`] : ["--seed", String(settings.seed), "--clock", settings.clock],
    ["--screen", `${screen.w}x${screen.h}`, ...(screen.round ? ["--round"] : [])],
    ...requests.map((request) => ["--send", request]),
    ["--ticks", String(player.tick - (start?.tick ?? 0n))],
  ];
  return words.flat().map(quote).join(" ");
}

/** The files that the command reads: each one's name, and a way to get its content. */
export function commandFiles(world: World): Map<string, () => Uint8Array> {
  const { egg } = world;
  const start = world.startingSave();
  const files = new Map<string, () => Uint8Array>();
  if (egg.isFile) files.set(egg.name, () => egg.pet.bytes());
  if (start) files.set(start.file, () => start.save);
  return files;
}
