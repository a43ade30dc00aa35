// The page's end of the lab's worker. Only text crosses over.
const settings = JSON.parse(document.querySelector("#lab-settings").textContent);
let worker = null;
let output = "";

function end() {
  if (worker) worker.onmessage = worker.onerror = null;
  worker?.terminate();
  worker = null;
  output = "";
}

function start(receive) {
  end();
  // Printed text arrives in small pieces, and the page is redrawn for each that it receives.
  const flush = () => {
    const value = output;
    output = "";
    if (value) receive(JSON.stringify({ event: "output", value }));
  };
  worker = new Worker(settings.worker, { type: "module" });
  worker.onerror = ({ message }) => receive(JSON.stringify({ event: "failed", value: message ?? "" }));
  worker.onmessage = ({ data }) => {
    if (data.startsWith('{"event":"output"')) {
      if (!output) setTimeout(flush, 100);
      output += JSON.parse(data).value;
    } else {
      flush();
      receive(data);
    }
  };
  worker.postMessage(settings);
}

addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) document.querySelector("#code")?.form.requestSubmit();
});

rulewright.lab = {
  size: `${(settings.size / 1e6).toFixed(1)} MB`,
  runtime: settings.files.wasm,
  start,
  end,
  send: (request) => worker.postMessage(request),
  reveal: (selector, block) => document.querySelector(selector)?.scrollIntoView({ block }),
};
