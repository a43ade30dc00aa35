// The places where the panel, the rules and the printed sheet are drawn, and the focus, scrolling and measuring that they need.
const PAGE_HEIGHT = (250 / 25.4) * 96;
const add = (id, className) => document.body.appendChild(Object.assign(document.createElement("div"), { id, className }));
const panel = add("rw-panel", "rw");
const paper = add("rw-paper", "");
const app = document.querySelector("#app");
let opener = null;

// The page under the panel is not made inert, which would restyle all of it, so Tab is kept inside by hand.
panel.addEventListener("keydown", (event) => {
  if (event.key !== "Tab") return;
  const stops = [...panel.querySelectorAll("a, button:enabled, input, select, textarea")];
  const atEnd = event.shiftKey ? [stops[0], panel.querySelector(".tray")] : [stops.at(-1)];
  if (!atEnd.includes(event.target)) return;
  event.preventDefault();
  stops.at(event.shiftKey ? -1 : 0).focus();
});

// The address of the sheet or the fight that was last scrolled, and how far.
let place = null;
const notePlace = ({ target }) => {
  if (target.matches(".scroll") && app.querySelector(".dock.editor")) place = `${location.hash} ${target.scrollTop}`;
};
app.addEventListener("scroll", notePlace, { capture: true, passive: true });

// The header of the rules leads back to the sheet or the fight that this tab left, since an installed app has no Back.
addEventListener("pagehide", () => {
  rulewright.writeSession("left", location.hash);
  if (place) rulewright.writeSession("place", place);
});

// The rules are the site's own pages in a frame, with their search, their previews and this table's options.
const host = window.rulewright;
const rules = add("rw-rules", "rw");
let places = null;

function closeRules() {
  if (!rules.firstChild) return;
  host.dropLayer("rules");
  rules.replaceChildren();
  (panel.querySelector(".tray") ?? app.querySelector(".look-up-rule"))?.focus({ preventScroll: true });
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
  } else if (path === null || path.startsWith("lab/") || link.pathname.endsWith(".pdf")) open(link.href);
  else event.view.location.replace(link.href);
}

async function showRule(game, entry, home, title, closeLabel) {
  if (entry) places ??= await fetch(`${host.root}play/places.json`).then((response) => response.json()).catch(() => null);
  const address = new URL(places?.[game]?.[entry] ?? home, host.root);
  if (address.pathname.endsWith("/")) address.pathname += host.indexFile;
  const frame = Object.assign(document.createElement("iframe"), { title, src: address });
  frame.onload = () => {
    const page = frame.contentWindow;
    page.addEventListener("click", followInFrame);
    page.addEventListener("keydown", ({ key, target }) => key === "Escape" && !target.value && closeRules(), true);
    (entry || page.location.href !== address.href ? frame : page.document.querySelector("[type=search]"))?.focus();
  };
  const close = Object.assign(document.createElement("button"), { textContent: closeLabel, onclick: closeRules });
  const pane = document.createElement("aside");
  pane.setAttribute("aria-label", title);
  pane.append(frame, close);
  rules.replaceChildren(pane);
  host.addLayer("rules", closeRules);
  host.afterDrawing();
}

Object.assign(host, {
  showRule: (...what) => void showRule(...what),
  leaveRules: closeRules,
  noteOpener: () => void (panel.contains(document.activeElement) || (opener = document.activeElement)),
  returnToOpener: () =>
    queueMicrotask(() => {
      if (panel.firstChild) return;
      (app.contains(opener) ? opener : app.querySelector(".dock .bar > :last-child"))?.focus({ preventScroll: true });
    }),
  returnToPlace: () => {
    const [address, top] = (place ?? rulewright.readSession("place") ?? "").split(" ");
    if (address === location.hash) app.querySelector(".scroll").scrollTo(0, Number(top));
  },
  jumpTo: (selector) => {
    const part = document.querySelector(selector);
    part.closest(".scroll").scrollTo(0, part.offsetTop);
    part.querySelector("h2").focus({ preventScroll: true });
  },
  // The type shrinks until the sheet fits the part of a page that A4 and Letter share.
  fitPaper: () => {
    const sheet = paper.firstChild;
    paper.classList.add("measured");
    for (let size = 11; sheet && size > 3; size -= 0.5) {
      sheet.style.fontSize = `${size}pt`;
      if (sheet.offsetHeight <= PAGE_HEIGHT) break;
    }
    paper.classList.remove("measured");
  },
  print: () => void setTimeout(() => print()),
});
