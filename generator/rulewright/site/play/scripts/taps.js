// A second tap must not land on what the first has just brought under the finger. For a moment after each tap, a clear
// patch covers the spot unless it still holds the same control. A main button is covered too, so it never acts twice.
const SECOND_TAP = 400;
const CONTROLS = "a, button, input, select, textarea, label, summary";
const cover = Object.assign(document.createElement("div"), { className: "rw-cover", onmousedown: (event) => event.preventDefault() });
let lastTap = null;
let uncover = 0;

function guardTap() {
  if (!lastTap || cover.isConnected) return;
  const { x, y, control, label } = lastTap;
  const unchanged = control && document.elementFromPoint(x, y)?.closest(CONTROLS) === control && control.textContent === label;
  if (unchanged && !control.matches(".primary")) return;
  cover.style.cssText = `position:fixed;z-index:999;left:${x - 28}px;top:${y - 28}px;width:56px;height:56px;touch-action:manipulation`;
  document.body.append(cover);
  endGuardSoon();
}

function endGuardSoon() {
  clearTimeout(uncover);
  uncover = setTimeout(() => {
    cover.remove();
    lastTap = null;
  }, SECOND_TAP);
}

// Called after each drawing. Finding what is under the finger lays the page out, so it waits for the last of them.
const afterDrawing = () => lastTap && queueMicrotask(guardTap);

addEventListener(
  "click",
  (event) => {
    if (event.target === cover) return event.stopImmediatePropagation();
    if (!event.isTrusted || !event.detail || !event.target.closest(".rw, button.roll")) return;
    const control = event.target.closest(CONTROLS);
    cover.remove();
    lastTap = { x: event.clientX, y: event.clientY, control, label: control?.textContent };
    endGuardSoon();
  },
  true,
);
