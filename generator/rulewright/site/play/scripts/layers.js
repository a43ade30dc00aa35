// Whatever opens over a screen is a layer, and Back or Esc closes the top one. Each layer has an entry in the browser's
// history. A layer that is closed in another way leaves its entry behind, to be used again or stepped over.
const layers = [];
let entry = { ...history.state, href: location.href };
let sameScreen = false;

function setEntry(method, state, address) {
  attempt(() => history[method](state, "", address));
  entry = { ...history.state, href: location.href };
}

function addLayer(name, close) {
  if (layers.some((layer) => layer.name === name)) return;
  layers.push({ name, close });
  const { base = Math.random() + 1, depth = 0 } = history.state ?? {};
  if (depth >= layers.length) return;
  // Closing a layer must not scroll the page back to where it was opened.
  history.scrollRestoration = "manual";
  setEntry("replaceState", { base, depth });
  setEntry("pushState", { base, depth: depth + 1 });
  history.scrollRestoration = "auto";
}

function dropLayer(name) {
  const at = layers.findIndex((layer) => layer.name === name);
  if (at >= 0) layers.splice(at, 1);
}

const closeLayers = (kept) => layers.splice(kept).reverse().forEach(({ close }) => guarded(close));

addEventListener("popstate", ({ state }) => {
  const left = entry;
  entry = { ...state, href: location.href };
  if (!left.base || left.base !== entry.base || left.depth <= entry.depth) return;
  sameScreen = left.href !== entry.href;
  setEntry("replaceState", state, left.href);
  history.scrollRestoration = "auto";
  if (layers.length > entry.depth) closeLayers(entry.depth);
  else history.back();
});

addEventListener("hashchange", (event) => {
  if (sameScreen) event.stopImmediatePropagation();
  sameScreen = false;
});

addEventListener("keydown", ({ key }) => key === "Escape" && closeLayers(Math.max(0, layers.length - 1)));

Object.assign(host, {
  addLayer,
  dropLayer,
  pushRoute: (route) => setEntry(history.state?.depth ? "replaceState" : "pushState", null, `#${route}`),
  replaceRoute: (route) => setEntry("replaceState", history.state, `#${route}`),
});
