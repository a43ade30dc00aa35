// The menu, and the header's link back to the table.

import { _ } from "./language.js";

const menu = document.getElementById("menu");

document.addEventListener("click", ({ target }) => {
  const followed = menu.contains(target) && target.closest("a");
  if (menu.hidePopover) return void (followed && menu.hidePopover());
  if (target.closest("[popovertarget]")) menu.classList.toggle("open");
  else if (followed || !menu.contains(target)) menu.classList.remove("open");
});

// Whoever left a sheet or a fight to look up a rule returns to it. The app notes where, in widgets/editor/script.js.
const link = document.querySelector(".dice-link"), label = link.querySelector("span");
const usual = [link.href, label.textContent], game = link.hash.slice(1);

function leadBack() {
  let left = "";
  try {
    left = sessionStorage.getItem(`rulewright:${new URL("../", link.href).pathname}:left`) ?? "";
  } catch {}
  const [, leftGame, sheet] = left.match(/^#([^/]+)\/(?:(characters\/\d+)|tracker$)/) ?? [];
  const returns = leftGame && (!game || game === leftGame);
  [link.href, label.textContent] = returns ? [new URL(left, link.href), sheet ? _("Sheet") : _("Fight")] : usual;
}

addEventListener("pageshow", leadBack);
leadBack();
