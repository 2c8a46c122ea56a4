/** The service worker: each resource is cached according to what identifies it. */

declare const self: ServiceWorkerGlobalScope;
/** This build's files, relative to the site's root. The build fills it in. */
declare const FILES: string[];

const root = self.registration.scope;
// Caches belong to the origin, which may hold several copies of the site.
const cacheName = `negg-playground ${root}`;
const build = FILES.map((file) => new URL(file, root).href);

/** The name of such a file holds a hash of its content, so a cached copy is never stale. */
function isHashed(url: string): boolean {
  return url.startsWith(`${root}assets/`);
}

function identity(request: Request): string {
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

function cached(request: Request): Promise<Response | undefined> {
  return withCache((cache) => cache.match(identity(request), { ignoreVary: true }));
}

async function fetchAndKeep(event: FetchEvent): Promise<Response> {
  const response = await fetch(event.request);
  if (response.status === 200) {
    const copy = response.clone();
    event.waitUntil(withCache((cache) => cache.put(identity(event.request), copy)));
  }
  return response;
}

async function cacheFirst(event: FetchEvent): Promise<Response> {
  return (await cached(event.request)) ?? fetchAndKeep(event);
}

async function networkFirst(event: FetchEvent): Promise<Response> {
  try {
    return await fetchAndKeep(event);
  } catch {
    // Another page's document would show the wrong thing under this address.
    const headers = { "Content-Type": "text/plain; charset=utf-8" };
    const text = "The server cannot be reached, and this page has not been cached.\n";
    return (await cached(event.request)) ?? new Response(text, { status: 503, headers });
  }
}

/** Drops earlier builds' files, unless this build's are missing and the cached page may still need them. */
async function prune(cache: Cache): Promise<void> {
  const held = (await cache.keys()).map((request) => request.url);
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
