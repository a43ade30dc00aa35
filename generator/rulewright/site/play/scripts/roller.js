// On roll/: starts the app, and keeps a press of Roll made before it is there.
const box = document.querySelector("#dice");
let waiting = 0;
const keepPress = (event) => {
  event.preventDefault();
  host.pressed = true;
  // On a return visit the result comes sooner than this could be read.
  waiting ||= setTimeout(() => (document.querySelector("#result").textContent = _("Getting the dice…")), 250);
};
host.pressed = false;
host.typed = () => box.value;
document.querySelector("#roller").addEventListener("submit", keepPress);

const linkedGame = `game:${location.hash.slice(1).split(/[/?]/)[0]}`;
start("widgets.app", linkedGame in settings.parts ? ["widgets.screens", linkedGame] : []).then(
  () => {
    clearTimeout(waiting);
    document.querySelector("#roller")?.removeEventListener("submit", keepPress);
    // Fonts and art wait until the first result has been drawn.
    requestAnimationFrame(() => setTimeout(addStyles, 0, "assets/app.css"));
    setTimeout(stayOffline, 500);
  },
  (error) => {
    clearTimeout(waiting);
    document.querySelector("#roller").removeEventListener("submit", keepPress);
    document.querySelector("#roller").addEventListener("submit", (event) => {
      event.preventDefault();
      offerReload(error);
    });
    document.querySelector("#result").textContent = explain(error);
  },
);
