// Loads each game's names and text as they are needed, a little at a time so that typing never waits.

import { Index } from "./index.js";
import { _ } from "./language.js";

const ROOT = new URL("..", import.meta.url);
const FORMAT = 2;
// Milliseconds of work between rests. Until the names are in, there is nothing to show for a keystroke.
const BUSY = { names: 60, text: 8 };
const SHOWN = { own: 8, other: 4, anywhere: 10 };

const isGm = () => document.body.dataset.gm === "true" && document.querySelector("[data-switch=gm]") !== null;

async function read(name) {
  const response = await fetch(new URL(`search/${name}.json`, ROOT));
  if (!response.ok) throw new Error(`search/${name}.json: ${response.status}`);
  return response.json();
}

async function gradually(list, busy, work) {
  let rested = performance.now();
  for (const [position, value] of list.entries()) {
    work(value, position);
    if (performance.now() - rested < busy) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
}

class Shelf {
  index = new Index();
  entries = new Map();
  loading = new Map();

  constructor({ id, title, own, game }) {
    Object.assign(this, { id, title, own, game });
  }

  /** Load "names", or "text" after them. The GM's files are fetched only for the GM. */
  load(part) {
    return Promise.all((isGm() ? [false, true] : [false]).map((gm) => this.once(part, gm)));
  }

  once(part, gm) {
    const file = `${this.id}${gm ? ".gm" : ""}.${part}`;
    const forget = (error) => (this.loading.delete(file), Promise.reject(error));
    if (!this.loading.has(file)) this.loading.set(file, read(file).then((data) => this[part](data, gm)).catch(forget));
    return this.loading.get(file);
  }

  async names({ format, pages, rows, options }, gm) {
    if (format !== FORMAT) throw new Error("The site has changed. Reload the page.");
    const places = pages.map(([path, title]) => ({ url: new URL(path, ROOT).href, title }));
    const items = rows.map(([names, kind, page, anchor, answer, users], position) => {
      const url = places[page].url + (anchor && `#${anchor}`);
      const usedIn = users?.map((user) => places[user]);
      return { shelf: this, names, kind, chapter: places[page].title, url, answer, gm, usedIn, options: options[position] };
    });
    await gradually(items, this.own ? BUSY.names : BUSY.text, (item) => {
      this.index.addNames(item);
      if (item.usedIn) this.entries.set(item.url, item);
    });
    return items;
  }

  async text(texts, gm) {
    await gradually(await this.once("names", gm), BUSY.text, (item, position) => this.index.addText(item, texts[position]));
  }
}

const shelves = JSON.parse(document.querySelector(".search").dataset.shelves).map((shelf) => new Shelf(shelf));
const own = shelves.find((shelf) => shelf.own);

// The page preloads these. If they fail, the first search asks again.
if (own?.game) own.load("names").catch(() => {});

/** Load everything, most useful first, calling `progress` after each step. */
export async function loadAll(progress = () => {}) {
  const first = own ? [own] : shelves, others = shelves.filter((shelf) => !first.includes(shelf));
  for (const [group, part] of [[first, "names"], [others, "names"], [first, "text"], [others, "text"]]) {
    await Promise.all(group.map((shelf) => shelf.load(part).then(progress)));
  }
}

/** What to say instead of an item's answer, if that is worded for other table options than this phone's. */
export function ownRule({ shelf, options }) {
  const rules = options && window.rulewright.ownRules?.(shelf.id, options);
  return rules ? _("Your table’s rule · {rules}. Open this for its wording.", { rules }) : "";
}

/** The entry at an address, unless it is hidden from this reader. */
export async function entryAt(url) {
  const shelf = shelves.find(({ id }) => url.startsWith(new URL(`${id}/`, ROOT)));
  await shelf?.load("names");
  const item = shelf?.entries.get(url);
  return item && (isGm() || !item.gm) ? item : null;
}

/** The game being read comes first, unless it has only guesses and another game has the very name. */
export function search(query) {
  const among = (group, limit) => {
    const hits = group.flatMap((shelf) => shelf.index.search(query, { gm: isGm(), limit })).sort((a, b) => b.score - a.score);
    return hits.filter((hit, at) => hits.findIndex((other) => other.item.url === hit.item.url) === at).slice(0, limit);
  };
  if (!own) return among(shelves, SHOWN.anywhere);
  const near = among([own], SHOWN.own), far = among(shelves.filter((shelf) => shelf !== own), SHOWN.other);
  const named = near.some((hit) => hit.sure) ? [] : far.filter((hit) => hit.whole);
  return [...named, ...near, ...far.filter((hit) => !named.includes(hit) && (hit.sure || !near.length))];
}
