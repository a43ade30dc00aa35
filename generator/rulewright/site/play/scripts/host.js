// What the Python calls, as widgets/core/host.py lists it. Only strings, booleans and callbacks cross over.
let formats = null;

function attempt(work, otherwise) {
  try {
    return work();
  } catch {
    return otherwise;
  }
}

// MicroPython runs out of stack on deep data, and takes minutes over a million lists. No save comes near these limits.
const DEEPEST = 20;
const MOST_CONTAINERS = 100_000;

function cleanJson(text) {
  let count = 0;
  const fits = (value, depth) => {
    if (value === null || typeof value !== "object") return true;
    count += 1;
    return depth < DEEPEST && count <= MOST_CONTAINERS && Object.values(value).every((part) => fits(part, depth + 1));
  };
  const data = JSON.parse(text);
  return fits(data, 0) ? JSON.stringify(data) : "";
}

const host = Object.assign((window.rulewright ??= {}), {
  start: (module) => start(module).catch(offerReload),
  keep: (folder) => navigator.serviceWorker?.ready.then(({ active }) => active.postMessage({ keep: folder })),
  root: root.href,
  siteName: settings.siteName,
  indexFile: settings.indexFile,
  games: JSON.stringify(settings.games),

  _,
  addToPage,
  watch,
  notify,
  offerUndo,
  afterDrawing,
  draw: (selector, tree) => document.querySelector(selector).show(tree),
  announce: (text) => announcer.replaceChildren(Object.assign(document.createElement("span"), { textContent: text })),
  loaded: (parts) => filesOf(parts.split(" ")).every((path) => installed.has(path)),
  load: (parts, then) => void install(parts.split(" ")).then(() => guarded(then), offerReload),
  listen: (event, handle) => addEventListener(event, () => guarded(handle)),
  later: (milliseconds, then) => void setTimeout(() => guarded(then), milliseconds),
  focus: (selector) => document.querySelector(selector)?.focus({ preventScroll: true }),
  route: () => location.hash.slice(1),
  toTop: (view) => document.querySelector(`${view} .scroll`)?.scrollTo(0, 0),
  encode: (text) => attempt(() => encodeURIComponent(text), ""),
  decode: (text) => attempt(() => decodeURIComponent(text), text),
  cleanJson: (text) => attempt(() => cleanJson(text), null),
  now: () => String(Date.now()),
  timeOf: (moment) => {
    const date = new Date(Number(moment));
    formats ??= [{ timeStyle: "short" }, { dateStyle: "medium" }].map((style) => new Intl.DateTimeFormat([], style));
    return attempt(() => formats[date.toDateString() === new Date().toDateString() ? 0 : 1].format(date), "");
  },
  copy: async (text) => {
    try {
      await navigator.clipboard.writeText(text);
      notify(_("Link copied."));
    } catch {
      notify(_("This browser would not copy it. Select the link and copy it yourself."));
    }
  },
});
