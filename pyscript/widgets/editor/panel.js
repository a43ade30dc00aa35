// The place where the panel is drawn, and the keyboard's focus in and around it.
const host = window.rulewright;
const panel = host.addToPage("div", { id: "rw-panel", className: "rw" });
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

host.noteOpener = () => {
  if (!panel.contains(document.activeElement)) opener = document.activeElement;
};

host.returnToOpener = () => {
  queueMicrotask(() => {
    if (panel.firstChild) return;
    const target = app.contains(opener) ? opener : app.querySelector(".dock .bar > :last-child");
    target?.focus({ preventScroll: true });
  });
};
