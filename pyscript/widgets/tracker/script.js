// A browser lets go of a wake lock whenever the page is hidden, so it is asked for again on each return.
// Safari may refuse one that does not follow a tap, so the next tap asks once more.
let wanted = false;
let lock = null;

function follow() {
  const held = lock;
  const refused = () => addEventListener("click", follow, { once: true });
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(refused) : null;
  held?.then((sentinel) => sentinel?.release());
}

document.addEventListener("visibilitychange", follow);
window.rulewright.keepAwake = (on) => {
  if (on === wanted) return;
  wanted = on;
  follow();
};

const wide = matchMedia("(min-width: 900px) and (min-height: 481px)");
const plain = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");

Object.assign(window.rulewright, {
  isWide: () => wide.matches,
  onWidthChange: (handle) => void (wide.onchange = () => window.rulewright.later(0, handle)),
  // The places of the names that hold every word typed, those that begin with it first. MicroPython knows no accents.
  findNames: (names, typed) => {
    const sought = plain(typed).trim(), words = sought.split(/\s+/), first = [], others = [];
    for (const [place, name] of plain(names).split("\x1f").entries()) {
      if (words.every((word) => name.includes(word))) (name.startsWith(sought) ? first : others).push(place);
    }
    return [...first, ...others].join(" ");
  },
});
