// Short messages that must work without Python: a failed load, a new version, a confirmation.
function addToPage(tag, properties, parent = document.body) {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

let notices = null;
let announcer = null;

function prepareNotices() {
  notices ??= addToPage("div", { className: "rw rw-notices" });
  announcer ??= addToPage("div", { className: "rw-unseen" }, notices);
  notices.setAttribute("aria-live", "polite");
}

// A notice with an action stays until it is dismissed.
function notify(text, actionLabel, action) {
  prepareNotices();
  addStyles(settings.styles);
  for (const old of notices.querySelectorAll(".notice")) if (old.passing || old.firstChild.textContent === text) old.remove();
  const notice = addToPage("div", { className: "notice", passing: !action }, notices);
  const dismiss = () => (notice.remove(), afterDrawing());
  addToPage("p", { textContent: text }, notice);
  afterDrawing();
  if (!action) return void setTimeout(() => notice.remove(), 4000);
  addToPage("button", { textContent: actionLabel, onclick: () => (dismiss(), guarded(action)) }, notice);
  addToPage("button", { textContent: "×", onclick: dismiss }, notice).setAttribute("aria-label", _("Dismiss"));
}

function offerUndo(text, label, undo) {
  notify(text, label, undo);
  const notice = notices.lastChild;
  setTimeout(() => notice.remove(), 20_000);
}

function guarded(work) {
  try {
    work();
  } catch (error) {
    // Only an author's rules keep their files' names and lines.
    const [, file, line] = [...String(error.message).matchAll(/File "([^"]+\.py)", line (\d+)/g)].pop() ?? [];
    const cause = file ? `The rules failed at ${file}:${line} (${error.message.trim().split("\n").pop()}).` : _("Something went wrong in the roller.");
    notify(_("{cause} Nothing saved has been lost.", { cause }), _("Reload"), () => location.reload());
    reportError(error);
  }
}

const styleSheets = new Map();

function addStyles(path) {
  if (path && !styleSheets.has(path)) {
    const link = addToPage("link", { rel: "stylesheet", href: new URL(path, root) }, document.head);
    styleSheets.set(path, new Promise((done) => (link.onload = link.onerror = done)));
  }
  return styleSheets.get(path);
}
