// A browser lets go of a wake lock whenever the page is hidden, so it is asked for again on each return.
// Safari may refuse one that does not renewLock a tap, so the next tap asks once more.
let wanted = false;
let lock = null;

function renewLock() {
  const held = lock;
  const refused = () => addEventListener("click", renewLock, { once: true });
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(refused) : null;
  held?.then((sentinel) => sentinel?.release());
}

document.addEventListener("visibilitychange", renewLock);
window.rulewright.keepAwake = (on) => {
  if (on === wanted) return;
  wanted = on;
  renewLock();
};
