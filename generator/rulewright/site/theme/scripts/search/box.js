// The search box: shows answers as the reader types, and hands dice to the roller.

import { element, reshape } from "../element.js";
import { _ } from "../language.js";
import { loadAll, ownRule, search } from "./collections.js";
import { split, stem } from "./words.js";

const form = document.querySelector(".search");
const box = form.querySelector("input");
const panel = form.querySelector(".results");
const announcement = form.querySelector("[aria-live]");
const game = JSON.parse(form.dataset.collections).find((collection) => collection.own && collection.game)?.id;

// Only a guess at whether to offer a roll. The engine alone reads dice, and explains what it cannot.
const LOOKS_LIKE_DICE = /(^|[\s(+*-])\d*d(\d|%)/i;
const DICE_WORD = /^[(+*-]*\d*d(\d|%|f\b)/i;
const PART_OF_DICE = /^([^a-z]+|\d+x|vs|adv|dis|(max|min)\(.*)$/i;
const LONGEST_EXCERPT = 200;
const SHOWN_FOR_ONE_LETTER = 3;

let trouble = null;
let complete = false;
let wanted = false;
let shown = null;

const stemsOf = (text) => split(text).map(stem);

/** An item's own answer, unless it was found for something that it says further down. */
function answerOf({ item, isSought, byName }) {
  if (item.answer && (byName || !item.sentences?.length)) return item.answer;
  const matches = (stems) => new Set(stems.filter(isSought)).size;
  let best = item.answer;
  let most = matches(stemsOf(best));
  for (const { sentence, stems } of item.sentences ?? []) {
    const count = matches(stems);
    if (count <= most && best) continue;
    best = sentence;
    most = count;
  }
  if (best.length <= LONGEST_EXCERPT || best === item.answer) return best;
  const words = best.split(" ");
  const start = Math.max(0, words.findIndex((word) => stemsOf(word).some(isSought)) - 6);
  return `${start ? "… " : ""}${words.slice(start, start + 28).join(" ")} …`;
}

function hitElement(hit) {
  const { item } = hit;
  const [name] = item.names;
  const where = [item.collection.title, item.kind || (name === item.chapter ? _("Chapter") : item.chapter)].join(" · ");
  return element(
    "a",
    { class: `hit game-${item.collection.id}`, href: item.url },
    element("b", { class: "hit-name" }, name),
    element("span", { class: "hit-where" }, item.gm && element("span", { class: "mark mark-gm" }, _("GM")), ` ${where}`),
    element("span", { class: "hit-answer" }, ownRule(item) || answerOf(hit)),
  );
}

function rollElement(dice) {
  const attributes = { type: "button", class: "roll hit", "data-roll": JSON.stringify({ dice }), "data-game": game };
  return element("button", attributes, _("Roll {dice}", { dice }));
}

/** "3d6 + 2 damage" holds the dice "3d6 + 2". Its words are searched with the dice, which the rules may mention. */
function diceAndWords(query) {
  const parts = query.replace(/\?$/, "").split(/\s+/);
  const isDice = (part) => DICE_WORD.test(part) || LOOKS_LIKE_DICE.test(part);
  let start = parts.findIndex(isDice);
  let end = start + 1;
  if (start < 0) return {};
  while (start > 0 && /^(\d+[x#]|[+*-]|\d+(?= [+*-]))( |$)/.test(parts.slice(start - 1).join(" "))) start--;
  while (end < parts.length && (isDice(parts[end]) || PART_OF_DICE.test(parts[end]))) end++;
  return { dice: parts.slice(start, end).join(" "), words: end - start < parts.length ? query : "" };
}

function show() {
  const query = box.value.trim();
  panel.hidden = !query || !wanted;
  if (panel.hidden) return;
  const { dice, words } = diceAndWords(query);
  const hits = search(box.value).filter((hit) => !dice || hit.whole);
  if (dice && words) hits.push(...search(words).filter((hit) => hits.every(({ item }) => item !== hit.item)));
  const choices = hits.slice(0, query.length > 1 ? hits.length : SHOWN_FOR_ONE_LETTER).map(hitElement);
  if (dice) choices.unshift(rollElement(dice));
  const empty = complete ? _("Nothing found for “{query}”.", { query }) : _("Searching…");
  const note = trouble ? _("The search index could not be loaded. Check the connection.") : !choices.length && empty;
  const content = [note, ...choices.map((choice) => choice.outerHTML)].join();
  if (content === shown) return;
  shown = content;
  const focused = [...panel.querySelectorAll(".hit")].indexOf(document.activeElement);
  announcement.textContent = note || _("{count} found. {first}", { count: choices.length, first: choices[0].textContent });
  const list = choices.length && element("ul", {}, ...choices.map((choice) => element("li", {}, choice)));
  reshape(panel, [list, note && element("p", {}, note)].filter(Boolean));
  panel.scrollTop = 0;
  if (focused >= 0) (panel.querySelectorAll(".hit")[focused] ?? box).focus();
}

async function open() {
  wanted = true;
  trouble = null;
  show();
  await loadAll(show).then(() => (complete = true), (error) => (trouble = error));
  form.dataset.complete = complete;
  // A first search takes several times as long as later ones, so it is done while the reader is still thinking.
  if (!box.value) search("s").map(hitElement);
  show();
}

function close() {
  wanted = false;
  panel.hidden = true;
}

function moveFocus(step) {
  const stops = [box, ...(panel.hidden ? [] : panel.querySelectorAll(".hit"))];
  stops.at((stops.indexOf(document.activeElement) + step) % stops.length).focus();
}

box.addEventListener("focus", () => wanted || open());
box.addEventListener("input", () => (wanted && !trouble ? show() : open()));
addEventListener("gmchange", () => wanted && open());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (wanted) panel.querySelector(".hit")?.click();
  else open();
});
form.addEventListener("keydown", (event) => {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) {
    moveFocus(step);
  } else if (event.key === "Escape" && !panel.hidden) {
    box.focus();
    close();
  } else {
    return;
  }
  event.preventDefault();
});
for (const type of ["click", "focusin"]) {
  document.addEventListener(type, ({ target }) => {
    const isChosen = type === "click" && target.closest(".hit");
    if (isChosen || !form.contains(target)) close();
    if (isChosen) box.blur();
  });
}
document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, select")) return;
  event.preventDefault();
  box.focus();
  box.select();
});
if (document.activeElement === box) open();
