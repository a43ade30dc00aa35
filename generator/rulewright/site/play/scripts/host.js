// What widgets/core/browser.py and storage.py call. Only strings, booleans and callbacks cross over.
const prefix = `rulewright:${root.pathname}:`;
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
  const fits = (value, depth) =>
    value === null || typeof value !== "object" || (depth < DEEPEST && ++count <= MOST_CONTAINERS && Object.values(value).every((part) => fits(part, depth + 1)));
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

  read: (name) => attempt(() => localStorage.getItem(prefix + name), null),
  write: (name, text) => attempt(() => (localStorage.setItem(prefix + name, text), true), false),
  remove: (name) => attempt(() => localStorage.removeItem(prefix + name)),
  names: (start = "") => {
    const keys = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(prefix + start));
    return JSON.stringify(keys.map((key) => key.slice(prefix.length)).sort());
  },
  readSession: (name) => attempt(() => sessionStorage.getItem(prefix + name), null),
  // What is out of date goes even if there is no room for the new.
  writeSession: (name, text) =>
    attempt(() => {
      sessionStorage.removeItem(prefix + name);
      if (text) sessionStorage.setItem(prefix + name, text);
    }),
  persist: () => void navigator.storage?.persist?.(),
  onStorage: (handle) => {
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(prefix)) guarded(() => handle(key?.slice(prefix.length) ?? ""));
    });
    // A page that comes back through Back has slept through any changes.
    addEventListener("pageshow", ({ persisted }) => persisted && guarded(() => handle("")));
  },

  openTray: () => {
    if (!document.querySelector("#rw-tray")) addToPage("div", { id: "rw-tray", className: "rw" });
    const opener = document.activeElement;
    if (!opener.closest("#rw-tray")) host.trayOpener = opener;
  },
  closeTray: () => host.trayOpener?.focus({ preventScroll: true }),
});
