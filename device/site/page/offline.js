// The service worker: it keeps the first page's files, and swaps them all at once for an update's.
// The build puts FOLDER and FILES above. It never touches the stored games.

const OURS = `bluffbox ${registration.scope} `; // other sites may share the origin
const CACHE = OURS + FOLDER;

async function keep() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  const index = await (await cache.match("./")).text();
  if (!index.includes(FOLDER)) throw new Error("The host is in the middle of an update.");
  await skipWaiting();
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await clients.claim();
}

async function answer(request) {
  const address = request.url.split(/[?#]/)[0].replace(/index\.html$/, "");
  return (await caches.match(address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(keep()));
addEventListener("activate", (event) => event.waitUntil(dropOlder()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
