// Starts Pyodide off the page's thread, and hands it the page's requests. Its answers are JSON text.
const tell = (event, value) => postMessage(JSON.stringify({ event, value }));

async function download(name, count) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  const counter = new TransformStream({
    transform(chunk, stream) {
      count(chunk.length);
      stream.enqueue(chunk);
    },
  });
  return response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}

async function start({ files, size, info, words }) {
  let received = 0;
  const progress = () => 5 * Math.floor((20 * received) / size);
  const count = (bytes) => {
    const before = progress();
    received += bytes;
    if (progress() > before) tell("progress", progress());
  };
  const read = async (part, type = "") => new Response(await download(files[part], count), { headers: { "Content-Type": type } });
  const run = async (part) => import(URL.createObjectURL(await (await read(part, "text/javascript")).blob()));
  const bytes = async (part) => new Uint8Array(await (await read(part)).arrayBuffer());
  const [module, library, engine, games, { loadPyodide }] = await Promise.all([
    WebAssembly.compileStreaming(read("wasm", "application/wasm")),
    bytes("library"),
    bytes("engine"),
    bytes("games"),
    run("loader"),
    run("glue"),
  ]);

  // Pyodide would fetch its two large files itself, uncounted, and hang if one failed. It is handed them instead.
  const usual = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? library : null);
  WebAssembly.instantiateStreaming = (_, imports) =>
    WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }), fail);
  const python = await loadPyodide({ indexURL: "./", packageBaseUrl: "./", lockFileContents: { info, packages: {} } });
  [self.fetch, WebAssembly.instantiateStreaming] = usual;

  python.FS.writeFile("/engine.zip", engine);
  python.pyimport("sys").path.append("/engine.zip");
  python.pyimport("dicewright.language").use(python.toPy(words.translations), words.pluralForms);
  return python.pyimport("widgets.lab.worker.jobs").JobRunner(new TextDecoder().decode(games), (text) => tell("output", text));
}

const lastLine = (error) => String(error.message).trim().split("\n").pop();

// A failure without words is a lost connection, which the page tells in the reader's language.
function fail(error) {
  tell("failed", error instanceof TypeError ? "" : lastLine(error));
}

onmessage = async ({ data }) => {
  try {
    const runner = await start(data);
    onmessage = ({ data: request }) => {
      try {
        postMessage(runner.answer(request));
      } catch (error) {
        tell("crashed", lastLine(error));
      }
    };
    tell("ready");
  } catch (error) {
    fail(error);
  }
};
