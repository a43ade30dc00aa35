// Keeps one whole build of the site for use offline. Files are stored under their revision, so a worker only ever
// serves its own build, and an update downloads only what changed. It takes over once all of it has arrived.
const root = new URL("./", location);
const CACHE = `rulewright:${root.pathname}`;
const paths = Object.keys(files);

// A browser refuses a script or a style of another type, and some hosts know few types.
const TYPES = { js: "text/javascript", css: "text/css", html: "text/html", wasm: "application/wasm", svg: "image/svg+xml" };

function addressOf(path) {
  const encoded = path.split("/").map(encodeURIComponent).join("/");
  return new URL(encoded.replace(/(^|\/)index\.html$/, `$1./${indexFile}`), root).href;
}

const keyOf = (path) => `${addressOf(path)}?revision=${files[path].revision}`;

async function belongsToBuild(path, response) {
  const { revision, stamped } = files[path];
  // Hosts add their own markup to pages, so a page carries its revision inside it.
  if (stamped) return (await response.text()).includes(revision);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const counted = /\.js(on)?$/.test(path) && bytes.includes(13) ? bytes.filter((byte) => byte !== 13) : bytes;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", counted));
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("").startsWith(revision);
}

function usable(path, response) {
  const type = TYPES[path.split(".").pop()];
  const isTyped = !type || response.headers.get("Content-Type")?.includes(type.split("/")[1]);
  // A redirected response may not answer a navigation.
  if (isTyped && !response.redirected) return response;
  const headers = new Headers(response.headers);
  if (!isTyped) headers.set("Content-Type", type);
  return new Response(response.body, { headers });
}

async function store(cache, path) {
  if (await cache.match(keyOf(path))) return;
  let response;
  // The browser's own copy costs nothing, if it is the right one.
  for (const [address, mode] of [[addressOf(path), "force-cache"], [keyOf(path), "reload"]]) {
    response = await fetch(address, { cache: mode });
    if (response.ok && (await belongsToBuild(path, response.clone()))) return cache.put(keyOf(path), usable(path, response));
  }
  const { exact, stamped } = files[path];
  if (exact && !response.ok) throw Object.assign(new Error(path), { name: "Missing" });
  // Some hosts answer any address that they lack with a page of their own.
  const isStandIn = !path.endsWith(".html") && response.headers.get("Content-Type")?.includes("html");
  if (response.ok && (exact || stamped)) throw Object.assign(new Error(path), { name: "Altered" });
  if (response.ok && !isStandIn) await cache.put(keyOf(path), usable(path, response));
}

// Milliseconds without a tap after which storing goes on.
const PAUSE = 1500;
let pausedUntil = 0;

async function waitOutPause() {
  while (Date.now() < pausedUntil) await new Promise((done) => setTimeout(done, pausedUntil - Date.now()));
}

async function storeAll(wanted) {
  const cache = await caches.open(CACHE);
  const queue = [...wanted];
  const fetcher = async () => {
    while (queue.length) {
      await store(cache, queue.shift());
      await waitOutPause();
    }
  };
  await Promise.all([fetcher(), fetcher(), fetcher()]);
}

const askedKey = (folder) => `${root}${folder}?asked`;

async function fill() {
  const cache = await caches.open(CACHE);
  const asked = [];
  for (const folder of onRequest) if (await cache.match(askedKey(folder))) asked.push(folder);
  await storeAll(paths.filter((path) => !files[path].folder || asked.includes(files[path].folder)));
}

async function tellPages(message) {
  for (const page of await clients.matchAll({ includeUncontrolled: true })) {
    if (page.url.startsWith(root.href)) page.postMessage(message);
  }
}

async function install() {
  try {
    await fill();
  } catch (error) {
    await tellPages({ failed: error.message || error.name, kind: error.name });
    throw error;
  }
}

async function activate() {
  const cache = await caches.open(CACHE);
  const kept = new Set([...paths.map(keyOf), ...onRequest.map(askedKey)]);
  // A newer worker may already be filling the cache.
  if (!registration.installing && !registration.waiting) {
    for (const request of await cache.keys()) if (!kept.has(request.url)) await cache.delete(request);
  }
  await clients.claim();
  if (paths.length) await tellPages({ stored: true });
}

async function keep(folder) {
  await storeAll(paths.filter((path) => files[path].folder === folder));
  await (await caches.open(CACHE)).put(askedKey(folder), new Response(""));
}

let refilling = null;

async function respond(path, event) {
  const stored = await caches.match(keyOf(path), { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  // Caches belong to the host, and many sites' workers delete every one but their own.
  if (!stored && !files[path].folder) {
    refilling ??= fill().catch(() => {}).then(() => (refilling = null));
    event.waitUntil(refilling);
  }
  return stored ? usable(path, stored) : fetch(event.request);
}

// A site served with live reload lists no files, and takes over from any worker that does.
addEventListener("install", (event) => event.waitUntil(paths.length ? install() : skipWaiting()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => {
  if (event.data.pause) pausedUntil = Date.now() + PAUSE;
  if (event.data.update) skipWaiting();
  if (onRequest.includes(event.data.keep)) event.waitUntil(keep(event.data.keep));
});
addEventListener("fetch", (event) => {
  const address = new URL(event.request.url);
  if (event.request.method !== "GET" || !address.href.startsWith(root.href)) return;
  const path = decodeURIComponent(address.pathname.slice(root.pathname.length)).replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(files, path)) event.respondWith(respond(path, event));
  else if (Object.hasOwn(files, `${path}/index.html`)) event.respondWith(Response.redirect(addressOf(`${path}/index.html`) + address.search));
});
