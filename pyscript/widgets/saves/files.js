// Files in and out of the page. What they hold is checked in Python.
const host = window.rulewright;
const { _ } = host;
const FIRST_FIELDS = ["format", "version", "game", "name"];

// MicroPython's dicts have no order, and a file should read the same each time.
function inOrder(_name, value) {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  const names = new Set([...FIRST_FIELDS.filter((name) => Object.hasOwn(value, name)), ...Object.keys(value).sort()]);
  return Object.fromEntries([...names].map((name) => [name, value[name]]));
}

// Gives the text, or else why there is none.
async function readFile(file, largest) {
  if (file.size > largest) return ["", _("This file is too large to be a save: the limit is {size} MB.", { size: largest / 1e6 })];
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    if (!text.includes("\0")) return [text, ""];
  } catch {}
  return ["", _("This file is not a save: it is not text in UTF-8.")];
}

host.download = (title, ending, text) => {
  const stem = title.toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-") ?? "unnamed";
  const href = URL.createObjectURL(new Blob([text], { type: ending === "txt" ? "text/plain" : "application/json" }));
  Object.assign(document.createElement("a"), { href, download: `${stem}.${ending}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

host.exportSave = (title, kind, text) => {
  host.download(title, `${kind}.json`, `${JSON.stringify(JSON.parse(text), inOrder, 2)}\n`);
};

host.pickFile = (largest, then) => {
  document.querySelector("#rw-file")?.remove();
  const input = host.addToPage("input", { id: "rw-file", type: "file", hidden: true });
  input.onchange = async () => {
    if (!input.files[0]) return;
    const [text, fault] = await readFile(input.files[0], largest);
    host.later(0, () => then(text, fault));
  };
  input.click();
};

host.today = () => new Date().toLocaleDateString("sv");
