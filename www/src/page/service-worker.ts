/**
 * Serves the page from one cache that holds a whole build. A new build is fetched in full before
 * it replaces the old one, so a page never runs with another build's script.
 */

/** Both are filled in by the build. */
declare const BUILD_ID: string;
declare const PRECACHE: string[];

interface WorkerEvent extends Event {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

/** The little of a service worker's scope that is used; its full types clash with the DOM's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

const { scope } = self.registration;
/** Copies under other paths of the same site have caches of their own. */
const PREFIX = `plyground ${scope} `;
const CACHE = PREFIX + BUILD_ID;
const FILES = PRECACHE.map((name) => new URL(name, scope).href);

async function install(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((url) => new Request(url, { cache: "reload" })));
  // An open page has loaded all that it ever will, so there is no need to wait for it to close.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const stale = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, file: string): Promise<Response> {
  const cached = await caches.match(file, { cacheName: CACHE });
  if (!cached) return fetch(request);
  // Some hosts redirect index.html to its folder, and a navigation refuses a redirected response.
  return cached.redirected ? new Response(cached.body, cached) : cached;
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  const file = event.request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && FILES.includes(file)) {
    event.respondWith(answer(event.request, file));
  }
});

export {};
