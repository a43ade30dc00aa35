// Shows the site's own pages in a frame, with their search, their previews and this table's options.
const host = window.rulewright;
const rules = host.addToPage("div", { id: "rw-rules", className: "rw" });
// By game and entry, the address at which it is printed.
let places = null;

function closeRules() {
  if (!rules.firstChild) return;
  host.dropLayer("rules");
  rules.replaceChildren();
  const opener = document.querySelector("#rw-panel .tray") ?? document.querySelector(".look-up-rule");
  opener?.focus({ preventScroll: true });
}

// A link inside the frame takes no step of the browser's history, so that Back closes the rules at once.
function followInFrame(event) {
  const link = event.target.closest("a[href]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || link.download) return;
  event.preventDefault();
  const path = link.href.startsWith(host.root) ? link.href.slice(host.root.length) : null;
  if (path?.startsWith("roll/")) {
    closeRules();
    if (link.hash && !link.matches(".dice-link")) location.hash = link.hash;
  } else if (path === null || path.startsWith("lab/") || link.pathname.endsWith(".pdf")) {
    open(link.href);
  } else {
    event.view.location.replace(link.href);
  }
}

// In a search box that holds text, Esc only empties it.
function closeOnEscape({ key, target }) {
  if (key === "Escape" && !target.value) closeRules();
}

// Takes what is typed while the frame loads, which would otherwise press the tracker's keys.
function earlySearchBox(label) {
  const box = Object.assign(document.createElement("input"), { type: "search", className: "rw-unseen" });
  box.setAttribute("aria-label", label);
  return box;
}

function startSearch(page, typed) {
  const box = page.document.querySelector("[type=search]");
  if (!box) return;
  box.focus();
  if (!typed) return;
  box.value = typed;
  box.dispatchEvent(new page.Event("input", { bubbles: true }));
}

async function showRule(game, entry, home, title, closeLabel) {
  if (entry) places ??= await fetch(`${host.root}play/places.json`).then((response) => response.json()).catch(() => null);
  const address = new URL(places?.[game]?.[entry] ?? home, host.root);
  if (address.pathname.endsWith("/")) address.pathname += host.indexFile;
  const frame = Object.assign(document.createElement("iframe"), { title, src: address });
  const earlyBox = earlySearchBox(title);
  frame.onload = () => {
    const page = frame.contentWindow;
    page.addEventListener("click", followInFrame);
    page.addEventListener("keydown", closeOnEscape, true);
    const startsASearch = !entry && page.location.href === address.href;
    if (startsASearch) startSearch(page, earlyBox.value);
    else frame.focus();
    earlyBox.remove();
    earlyBox.value = "";
  };
  const close = Object.assign(document.createElement("button"), { textContent: closeLabel, onclick: closeRules });
  const pane = document.createElement("aside");
  pane.setAttribute("aria-label", title);
  pane.append(frame, close);
  rules.replaceChildren(pane);
  if (!entry) {
    pane.prepend(earlyBox);
    earlyBox.focus();
  }
  host.addLayer("rules", closeRules);
  host.afterDrawing();
}

host.showRule = (...request) => void showRule(...request);
host.closeRules = closeRules;
