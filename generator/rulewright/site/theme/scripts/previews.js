// Shows what a link to an entry, or an abbreviation, stands for: on hover, on focus, or on a first tap.

import { element } from "./element.js";
import { _ } from "./language.js";
import { entryAt, ownRule } from "./search/bundle.js";

const DELAY = { show: 250, hide: 200 };
const MARGIN = 8;

const card = element("div", { class: "preview", id: "preview", hidden: "hidden" });
document.querySelector("main").append(card);
let current = null;
let timer = 0;
let touched = false;

const triggerOf = (target) => target.closest("a, button") ? target.closest("a.ref") : target.closest("abbr[title]");

/** A finger cannot hover, so its first tap on a link shows the preview, and its second follows the link. */
const wantsPreview = (trigger) => !trigger.href || trigger.matches(".own-row") || (touched && trigger !== current);

async function contentOf(trigger) {
  if (!trigger.href) return [element("p", {}, element("b", {}, trigger.textContent), `: ${trigger.title}`)];
  const item = await entryAt(trigger.origin + trigger.pathname.replace(/index\.html$/, "") + trigger.hash).catch(() => null);
  if (!item) return null;
  const links = item.usedIn.flatMap(({ url, title }) => [" ", element("a", { href: url }, title)]);
  return [
    element("a", { class: "preview-name", href: item.url }, element("b", {}, item.names[0]), element("span", {}, `${item.kind} ›`)),
    element("p", {}, ownRule(item) || item.answer),
    links.length && element("p", { class: "used-in" }, _("Used in"), ...links),
  ].filter(Boolean);
}

function place(trigger) {
  const anchor = trigger.getClientRects()[0];
  if (!anchor) return;
  const { offsetWidth: width, offsetHeight: height } = card;
  const fitsBelow = anchor.bottom + height + 2 * MARGIN < innerHeight || anchor.top < innerHeight / 2;
  card.style.left = `${Math.max(MARGIN, Math.min(anchor.left, document.documentElement.clientWidth - width - MARGIN))}px`;
  card.style.top = `${scrollY + (fitsBelow ? anchor.bottom + MARGIN : anchor.top - height - MARGIN)}px`;
}

/** Resolves to false if the trigger has no preview. */
async function show(trigger) {
  hide();
  current = trigger;
  const content = await contentOf(trigger);
  if (content && current === trigger) {
    card.replaceChildren(...content);
    card.hidden = false;
    trigger.setAttribute("aria-describedby", card.id);
    place(trigger);
  }
  return Boolean(content);
}

function hide() {
  clearTimeout(timer);
  current?.removeAttribute("aria-describedby");
  current = null;
  card.hidden = true;
}

document.addEventListener("pointerdown", (event) => (touched = event.pointerType !== "mouse"));
document.addEventListener("keydown", (event) => {
  touched = false;
  if (event.key === "Escape") hide();
});
document.addEventListener("pointerover", ({ target, pointerType }) => {
  if (pointerType !== "mouse") return;
  const trigger = target.closest("a.ref");
  clearTimeout(timer);
  if (trigger && trigger !== current) timer = setTimeout(show, DELAY.show, trigger);
  else if (!trigger && !card.contains(target) && current !== document.activeElement) timer = setTimeout(hide, DELAY.hide);
});
document.addEventListener("focusin", ({ target }) => {
  if (touched || card.contains(target)) return;
  if (target.matches("a.ref:focus-visible")) show(target);
  else hide();
});
document.addEventListener("click", async (event) => {
  const trigger = triggerOf(event.target);
  if (trigger && wantsPreview(trigger)) {
    event.preventDefault();
    if (!(await show(trigger))) location.href = trigger.href;
  } else if (!card.contains(event.target) || event.target.closest("a")) hide();
});
addEventListener("gmchange", hide);
