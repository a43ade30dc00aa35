// On a page of the rules: loads Python once the text is there, or at the first tap, and keeps taps made meanwhile.
const embedded = [...document.querySelectorAll(".widget[data-roll]")];
// Milliseconds for which the text, its fonts and a first search have the connection to themselves.
const READING_FIRST = navigator.serviceWorker?.controller ? 0 : 800;
// An open tray has an entry of its own in the history, which a reload keeps.
const hadTray = Boolean(history.state?.depth);
let page = null;

function gameParts() {
  const parts = [...document.querySelectorAll("[data-game][data-roll]")].map((element) => `game:${element.dataset.game}`);
  return [...new Set(parts)].filter((part) => part in settings.parts);
}

function startPage() {
  page ??= (async () => {
    const python = await install(["widgets.page", ...gameParts()]);
    prepareNotices();
    const module = python.pyimport("widgets.page");
    for (const [index, element] of embedded.entries()) {
      element.id ||= `rw-widget-${index}`;
      const { bottom } = element.getBoundingClientRect();
      element.classList.add("rw");
      guarded(() => module.embed(`#${CSS.escape(element.id)}`, element.dataset.roll, element.dataset.game ?? ""));
      // Safari does not keep the reader's place when something above it grows.
      if (bottom < innerHeight / 4) scrollBy({ top: element.getBoundingClientRect().bottom - bottom, behavior: "instant" });
    }
    if (hadTray) guarded(() => module.reopen_tray(pageGame));
    return module;
  })();
  return page;
}

function showFailure(error) {
  for (const element of embedded) {
    if (!element.querySelector(".rw-failure")) addToPage("p", { className: "rw-failure", textContent: explain(error) }, element);
  }
}

// What a button rolls, for the tray's title and the history: a skill's name, or else its table row's or stat block's.
function subjectOf(button) {
  const row = button?.closest("tr[data-entry]")?.querySelector("th");
  return (button?.dataset.subject ?? row?.dataset.sort ?? "").trim();
}

let trayOpener = null;
host.path = location.pathname;
host.makeTray = () => void addToPage("div", { id: "rw-tray", className: "rw" });
host.noteTrayOpener = () => {
  if (!document.activeElement.closest("#rw-tray")) trayOpener = document.activeElement;
};
host.returnToTrayOpener = () => trayOpener?.focus({ preventScroll: true });

host.roll = async (roll, game, button) => {
  button?.setAttribute("aria-busy", "true");
  const slow = setTimeout(notify, 400, _("Getting the dice…"));
  try {
    const module = await startPage();
    guarded(() => module.tap(JSON.stringify(roll), game ?? "", subjectOf(button)));
  } catch (error) {
    offerReload(error);
  }
  clearTimeout(slow);
  for (const notice of notices?.children ?? []) if (notice.passing) notice.remove();
  button?.removeAttribute("aria-busy");
};
for (const tap of host.taps?.splice(0) ?? []) host.roll(...tap);

function afterReading() {
  // Starting Python and storing the site would hold up the keystrokes of a search.
  const search = document.activeElement?.closest(".search");
  if (search) return search.addEventListener("focusout", () => setTimeout(afterReading, READING_FIRST), { once: true });
  const wanted = hadTray || embedded.length || document.querySelector("button.roll");
  (wanted ? startPage().catch(showFailure) : Promise.resolve()).then(stayOffline);
}
if (document.readyState === "complete") setTimeout(afterReading, READING_FIRST);
else addEventListener("load", () => setTimeout(afterReading, READING_FIRST));
