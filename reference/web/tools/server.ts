/** A static file server on loopback. */

import { once } from "node:events";
import { type RequestListener, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

export const DIST = fileURLToPath(new URL("../dist", import.meta.url));

export interface Server {
  url: string;
  /** The path of each request so far. */
  requests: string[];
  /** Answers each request. A test puts a failing server here. */
  handler: RequestListener;
  stop(): void;
}

/** Port 0 takes a free one. */
export async function serve(folder = DIST, port = 0): Promise<Server> {
  const server = createServer();
  await once(server.listen(port, "127.0.0.1"), "listening");
  const served: Server = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    requests: [],
    handler: sirv(folder, { dev: true }),
    stop: () => server.close().closeAllConnections(),
  };
  server.on("request", (request, response) => {
    served.requests.push(request.url ?? "");
    served.handler(request, response);
  });
  return served;
}
