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
  for (const old of notices.querySelectorAll(".notice")) {
    if (old.passing || old.firstChild.textContent === text) old.remove();
  }
  const notice = addToPage("div", { className: "notice", passing: !action }, notices);
  addToPage("p", { textContent: text }, notice);
  afterDrawing();
  if (!action) {
    setTimeout(() => notice.remove(), 4000);
    return;
  }
  const dismiss = () => {
    notice.remove();
    afterDrawing();
  };
  const act = () => {
    dismiss();
    guarded(action);
  };
  addToPage("button", { textContent: actionLabel, onclick: act }, notice);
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
    let cause = _("Something went wrong in the roller.");
    if (file) cause = _("The rules failed at {file}:{line} ({message}).", { file, line, message: error.message.trim().split("\n").pop() });
    notify(_("{cause} Nothing saved has been lost.", { cause }), _("Reload"), () => location.reload());
    reportError(error);
  }
}
