// Files and links in and out of the page. What they hold is checked in Python.
const host = window.rulewright;
const { _ } = host;
const FIRST_FIELDS = ["format", "version", "game", "name"];
const answer = (then, ...values) => host.later(0, () => then(...values));
const warn = (event) => event.preventDefault();

// MicroPython's tables have no order, and a file should read the same each time.
function inOrder(_, value) {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  const names = new Set([...FIRST_FIELDS.filter((name) => Object.hasOwn(value, name)), ...Object.keys(value).sort()]);
  return Object.fromEntries([...names].map((name) => [name, value[name]]));
}

function download(title, ending, text) {
  const stem = title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "unnamed";
  const href = URL.createObjectURL(new Blob([text], { type: ending === "txt" ? "text/plain" : "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${stem}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function readFile(file, largest) {
  if (file.size > largest) return ["", _("This file is too large to be a save: the limit is {size} MB.", { size: largest / 1e6 })];
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    if (!text.includes("\0")) return [text, ""];
  } catch {}
  return ["", _("This file is not a save: it is not text in UTF-8.")];
}

function pickFile(largest, then) {
  document.querySelector("#rw-file")?.remove();
  const input = Object.assign(document.createElement("input"), { id: "rw-file", type: "file", hidden: true });
  input.onchange = async () => input.files[0] && answer(then, ...(await readFile(input.files[0], largest)));
  document.body.appendChild(input).click();
}

// Deflate ends in a checksum, so a link that was cut short or mistyped does not open as some other character.
// The streams come from a Response, since Safari sometimes fails to read a Blob's.
async function pack(text, then) {
  const stream = new Response(text).body.pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  answer(then, base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""));
}

async function unpack(packed, largest, then) {
  let size = 0;
  const limit = (chunk, stream) => ((size += chunk.length) > largest ? stream.error() : stream.enqueue(chunk));
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"));
    answer(then, await new Response(stream.pipeThrough(new TransformStream({ transform: limit }))).text(), "");
  } catch {
    answer(then, "", size > largest ? _("This link holds too much for a sheet.") : _("This link is damaged or cut short."));
  }
}

Object.assign(host, {
  download,
  exportSave: (title, kind, text) => download(title, `${kind}.json`, `${JSON.stringify(JSON.parse(text), inOrder, 2)}\n`),
  pickFile,
  pack: (text, then) => void pack(text, then),
  unpack: (packed, largest, then) => void unpack(packed, largest, then),
  canShare: Boolean(navigator.share),
  share: (title, url) => void navigator.share({ title, url }).catch(() => {}),
  onIphoneHomeScreen: navigator.standalone === true,
  randomText: () => Math.random().toString(36).slice(2, 10),
  today: () => new Date().toLocaleDateString("sv"),
  isPersistent: (then) => void navigator.storage?.persisted?.().then((granted) => answer(then, granted)),
  warnBeforeLeaving: (on) => (on ? addEventListener : removeEventListener)("beforeunload", warn),
});
