/** The service worker: each resource is cached according to what identifies it. */

declare const self: ServiceWorkerGlobalScope;
/** This build's files, relative to the site's root. The build fills it in. */
declare const FILES: string[];

/** How long a page that has a cached copy waits for the server. */
const NETWORK_TIMEOUT_MS = 3000;

const root = self.registration.scope;
// Caches belong to the origin, which may hold several copies of the site.
const cacheName = `negg-playground ${root}`;
const build = FILES.map((file) => new URL(file, root).href);

/** The name of such a file holds a hash of its content, so a cached copy is never stale. */
function isHashed(url: string): boolean {
  return url.startsWith(`${root}assets/`);
}

function cacheKey(request: Request): string {
  const { origin, pathname } = new URL(request.url);
  return origin + pathname.replace(/\/index\.html$/, "/");
}

/** Storage may be denied or full at any moment, and that must never cost a response. */
async function withCache<T>(use: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    return await use(await caches.open(cacheName));
  } catch {
    return undefined;
  }
}

async function cachedUrls(cache: Cache): Promise<string[]> {
  return (await cache.keys()).map((request) => request.url);
}

function cached(request: Request): Promise<Response | undefined> {
  return withCache((cache) => cache.match(cacheKey(request), { ignoreVary: true }));
}

async function cacheFirst(event: FetchEvent): Promise<Response> {
  const copy = await cached(event.request);
  if (copy) return copy;
  const response = await fetch(event.request);
  if (response.status === 200) {
    const fresh = response.clone();
    event.waitUntil(withCache((cache) => cache.put(cacheKey(event.request), fresh)));
  }
  return response;
}

/**
 * The offline copy must keep working, so only this build's page replaces it, and only once the build's files are
 * cached. A newer build's page is cached by that build's worker, and a maintenance page never.
 */
async function cachePage(cache: Cache, url: string, page: Response): Promise<void> {
  if (url === root) {
    const named = (await page.clone().text()).match(/assets\/[\w.-]+/g);
    if (!named?.every((file) => FILES.includes(file))) return;
    const held = await cachedUrls(cache);
    await cache.addAll(build.filter((file) => isHashed(file) && !held.includes(file)));
  }
  await cache.put(url, page);
}

/** Settles when the whole page has arrived, since a server can also hang in the middle of one. */
async function fetchPage(event: FetchEvent): Promise<Response> {
  const response = await fetch(event.request);
  await response.clone().arrayBuffer();
  if (response.status === 200) {
    const page = response.clone();
    event.waitUntil(withCache((cache) => cachePage(cache, cacheKey(event.request), page)));
  }
  return response;
}

/** A request to log in has to reach the user. */
function isFailure({ status }: Response): boolean {
  return status >= 400 && status !== 401;
}

async function networkFirst(event: FetchEvent): Promise<Response> {
  const fetched = fetchPage(event).catch(() => undefined);
  // A page that comes too late for this visit is still cached for the next.
  event.waitUntil(fetched);
  const copy = await cached(event.request);
  if (copy) {
    const timeout = new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS));
    const response = await Promise.race([fetched, timeout]);
    return response && !isFailure(response) ? response : copy;
  }
  // Another page's document would show the wrong thing under this address.
  const headers = { "Content-Type": "text/plain; charset=utf-8" };
  const text = "The server cannot be reached, and this page has not been cached.\n";
  return (await fetched) ?? new Response(text, { status: 503, headers });
}

/** Drops earlier builds' files, unless this build's are missing and the cached page may still need them. */
async function prune(cache: Cache): Promise<void> {
  const held = await cachedUrls(cache);
  if (build.every((url) => held.includes(url))) {
    const stale = held.filter((url) => isHashed(url) && !build.includes(url));
    await Promise.all(stale.map((url) => cache.delete(url)));
  }
}

self.addEventListener("install", (event) => {
  // The first visit fetched its files before this worker could see them.
  const requests = build.map((url) => new Request(url, { cache: isHashed(url) ? "default" : "reload" }));
  event.waitUntil(withCache((cache) => cache.addAll(requests)).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(withCache(prune).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { method, mode, url } = event.request;
  if (method !== "GET") return;
  if (isHashed(url)) event.respondWith(cacheFirst(event));
  else if (mode === "navigate") event.respondWith(networkFirst(event));
});

export {};
