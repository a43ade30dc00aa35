// The menu, and the header's link back to a sheet or a fight.

import { _ } from "./language.js";

const menu = document.getElementById("menu");

document.addEventListener("click", ({ target }) => {
  const followed = menu.contains(target) && target.closest("a");
  if (menu.hidePopover) {
    if (followed) menu.hidePopover();
  } else if (target.closest("[popovertarget]")) {
    menu.classList.toggle("open");
  } else if (followed || !menu.contains(target)) {
    menu.classList.remove("open");
  }
});

// Whoever left a sheet or a fight to look up a rule returns to it. The app notes where, in widgets/editor/scrolling.js.
const link = document.querySelector(".dice-link");
const label = link.querySelector("span");
const usual = { href: link.href, text: label.textContent };
const game = link.hash.slice(1);

function leadBack() {
  let left = "";
  try {
    left = sessionStorage.getItem(`rulewright:${new URL("../", link.href).pathname}:left`) ?? "";
  } catch {}
  const [, leftGame, sheet] = left.match(/^#([^/]+)\/(?:(characters\/\d+)|tracker$)/) ?? [];
  if (leftGame && (!game || game === leftGame)) {
    link.href = new URL(left, link.href);
    label.textContent = sheet ? _("Sheet") : _("Fight");
  } else {
    link.href = usual.href;
    label.textContent = usual.text;
  }
}

addEventListener("pageshow", leadBack);
leadBack();
