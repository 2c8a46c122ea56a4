/** Serves dist/ on the port in the first argument. Saves belong to the origin, so the default is a fixed one. */

import { DIST, serve } from "./server.ts";

const { url } = await serve(DIST, Number(process.argv[2] ?? 8280));
console.log(`The playground is at ${url}`);
