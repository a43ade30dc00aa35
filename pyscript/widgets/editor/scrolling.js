// The reader's place in a sheet or a fight, which is kept through a reload and a visit to the rules.
const host = window.rulewright;
const app = document.querySelector("#app");
// The address that was last scrolled, and how far.
let place = null;

function notePlace({ target }) {
  if (target.matches(".scroll") && app.querySelector(".dock.editor")) place = `${location.hash} ${target.scrollTop}`;
}

app.addEventListener("scroll", notePlace, { capture: true, passive: true });

// The header of the rules leads back to the sheet or the fight that this tab left, since an installed app has no Back.
addEventListener("pagehide", () => {
  host.writeSession("left", location.hash);
  if (place) host.writeSession("place", place);
});

host.returnToPlace = () => {
  const [address, top] = (place ?? host.readSession("place") ?? "").split(" ");
  if (address === location.hash) app.querySelector(".scroll").scrollTo(0, Number(top));
};

host.jumpTo = (selector) => {
  const part = document.querySelector(selector);
  part.closest(".scroll").scrollTo(0, part.offsetTop);
  part.querySelector("h2").focus({ preventScroll: true });
};
