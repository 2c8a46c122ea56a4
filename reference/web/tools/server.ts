/** A static file server on loopback. */

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

export interface Server {
  url: string;
  /** The path of each request so far. */
  requests: string[];
  stop(): void;
}

/** Port 0 takes a free one. */
export async function serve(folder = DIST, port = 0): Promise<Server> {
  const requests: string[] = [];
  const server = createServer(sirv(folder, { dev: true }));
  server.on("request", (request) => requests.push(request.url ?? ""));
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests,
    stop: () => server.close().closeAllConnections(),
  };
}
