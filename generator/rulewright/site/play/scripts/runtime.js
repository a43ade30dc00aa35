// Starts MicroPython, and gives it its code and data in parts. Every file's name holds a hash of its content,
// so a page can only ever load the parts of its own build.
const downloads = new Map();
const installed = new Set();
const styleSheets = new Map();
let bundles = null;
let starting = null;
// Python needs no catalog for plain English.
let hasWords = !words.pluralForms;

// Fetching a data: address does the same as the newer fromBase64, but more slowly.
const decoded = (base64) => (Uint8Array.fromBase64 ? new Response(Uint8Array.fromBase64(base64)) : fetch(`data:;base64,${base64}`));

async function inflate(path) {
  const response = await (path === settings.inline?.path ? decoded(settings.inline.base64) : fetch(new URL(path, root)));
  if (!response.ok) throw new Error(_("the host does not have {path}", { path }));
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

function addStyles(path) {
  if (path && !styleSheets.has(path)) {
    const link = addToPage("link", { rel: "stylesheet", href: new URL(path, root) }, document.head);
    styleSheets.set(path, new Promise((done) => (link.onload = link.onerror = done)));
  }
  return styleSheets.get(path);
}

function download(path) {
  if (path.endsWith(".css")) return addStyles(path).then(() => null);
  if (!downloads.has(path)) {
    const content = path.endsWith(".js") ? import(new URL(path, root)).then(() => null) : inflate(path);
    downloads.set(path, content);
    content.catch(() => downloads.delete(path));
  }
  return downloads.get(path);
}

const filesOf = (parts) => parts.flatMap((part) => settings.parts[part].map((index) => settings.files[index]));

async function compile(path) {
  const response = await fetch(new URL(path, root));
  if (!response.ok) throw new Error(_("the host does not have {path}", { path }));
  // A browser compiles it as it arrives only if the host names its type.
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

// The runtime's script would ask for its WebAssembly only after it had run. Here the two are made ready side by side.
function loadRuntime() {
  return new Promise((done, fail) => {
    const compiled = compile(`${settings.runtime}micropython.wasm`);
    compiled.catch(fail);
    const instantiateWasm = (imports, use) => compiled.then((module) => WebAssembly.instantiate(module, imports)).then(use, fail);
    import(new URL(`${settings.runtime}micropython.js`, root))
      .then(({ loadMicroPython }) => loadMicroPython({ pystack: 8192, instantiateWasm }))
      .then(done, fail);
  });
}

async function startPython() {
  if (location.protocol === "file:") throw new Error(_("browsers do not run it from a file on disk. Use “rulewright serve”"));
  if (!window.WebAssembly) throw new Error(_("this browser has WebAssembly turned off"));
  const python = await loadRuntime();
  python.FS.writeFile("/unpacking.mpy", new Uint8Array(settings.unpacking));
  bundles = python.pyimport("unpacking").start();
  return python;
}

async function install(parts) {
  const paths = filesOf(parts).filter((path) => !installed.has(path));
  const styles = paths.some((path) => path !== settings.inline?.path) && addStyles(settings.styles);
  starting ??= startPython();
  const [python, contents] = await Promise.all([starting, Promise.all(paths.map(download)), styles]);
  for (const [index, path] of paths.entries()) {
    if (contents[index] && !installed.has(path)) {
      python.FS.writeFile("/bundle", contents[index]);
      bundles.add("/bundle", contents[index].length);
    }
    installed.add(path);
  }
  if (!hasWords) python.pyimport("unpacking").use_words(JSON.stringify(words));
  hasWords = true;
  return python;
}

function explain(error) {
  const cause = error instanceof TypeError ? _("its files could not be fetched. Check the connection") : error.message;
  return _("The dice roller could not load: {cause}.", { cause });
}

const offerReload = (error) => notify(explain(error), _("Reload"), () => location.reload());

// Runs `main()` of a module, once it and any other parts named are loaded.
async function start(module, parts = []) {
  const python = await install([module, ...parts]);
  prepareNotices();
  guarded(() => python.pyimport(module).main());
}
