/** The command that reproduces the tick on screen, and the files that it needs. */

import { command, commandFiles } from "../state/command.ts";
import type { Session } from "../state/session.ts";
import { byId, element, setChildren, setText } from "./dom.ts";
import { download } from "./files.ts";
import { attempt, showResult } from "./notice.ts";

export function mountCommand(session: Session): void {
  const fileButton = (name: string) => {
    const onclick = () => {
      const content = commandFiles(session.world).get(name);
      if (content) download(name, content());
    };
    return element("button", { onclick, ariaLabel: `Download ${name}`, title: `Download ${name}` }, name);
  };
  session.on("tick", () => {
    const files = [...commandFiles(session.world).keys()];
    setText(byId("command"), command(session.world));
    byId("needs").hidden = files.length === 0;
    setChildren(byId("needed-files"), files, fileButton);
  });
  byId("copy").onclick = () => {
    session.setPlaying(false);
    const { hash } = session.world.player;
    void attempt("The command could not be copied; select it instead", async () => {
      await navigator.clipboard.writeText(command(session.world));
      showResult(`Copied. It should print the hash ${hash}.`);
    });
  };
}
