// Loads each game's names, text and meanings as they are needed, a little at a time so that typing never waits.

import { _ } from "../language.js";
import { Index } from "./index.js";
import { VectorFile } from "./vectors.js";

const ROOT = new URL("../..", import.meta.url);
const FORMAT = 4;
// Milliseconds of work between rests. Until the names are in, there is nothing to show for a keystroke.
const BUSY = { names: 60, text: 8 };
const SHOWN = { own: 8, other: 4, anywhere: 10 };

const isGm = () => document.body.dataset.gm === "true" && document.querySelector("[data-switch=gm]") !== null;
const loading = new Map();

/** The work's promise, which is shared until it fails. */
function once(key, work) {
  if (!loading.has(key)) {
    loading.set(key, work());
    loading.get(key).catch(() => loading.delete(key));
  }
  return loading.get(key);
}

async function download(name) {
  const response = await fetch(new URL(`search/${name}`, ROOT));
  if (!response.ok) throw new Error(`search/${name}: ${response.status}`);
  return response;
}

const readJson = async (name) => (await download(`${name}.json`)).json();
const readVectors = async (name) => new VectorFile(await (await download(`${name}.bin`)).arrayBuffer());

async function gradually(list, busy, work) {
  let rested = performance.now();
  for (const [position, value] of list.entries()) {
    work(value, position);
    if (performance.now() - rested < busy) continue;
    await new Promise((resume) => setTimeout(resume));
    rested = performance.now();
  }
}

/** What can be found in one game, or in the pages outside the games. `own` is true for the one being read. */
class Collection {
  index = new Index();
  entries = new Map();
  hasMeanings = false;

  constructor({ id, title, own, game }) {
    Object.assign(this, { id, title, own, game });
  }

  /** Load "names", "text" or "meanings", in that order. The GM's files are fetched only for the GM. */
  load(part) {
    return Promise.all((isGm() ? [false, true] : [false]).map((gm) => this.loadFile(part, gm)));
  }

  loadFile(part, gm) {
    const file = `${this.id}${gm ? ".gm" : ""}.${part}`;
    return once(file, () => this[part](file, gm));
  }

  async names(file, gm) {
    const { format, hasMeanings, pages, rows, options } = await readJson(file);
    if (format !== FORMAT) throw new Error("The site has changed. Reload the page.");
    this.hasMeanings = hasMeanings;
    const places = pages.map(([path, title]) => ({ url: new URL(path, ROOT).href, title }));
    const items = rows.map(([names, kind, page, anchor, answer, users], position) => {
      const url = places[page].url + (anchor && `#${anchor}`);
      const usedIn = users?.map((user) => places[user]);
      return { collection: this, names, kind, chapter: places[page].title, url, answer, gm, usedIn, options: options[position] };
    });
    await gradually(items, this.own ? BUSY.names : BUSY.text, (item) => {
      this.index.addNames(item);
      if (item.usedIn) this.entries.set(item.url, item);
    });
    return items;
  }

  async text(file, gm) {
    const [texts, items] = await Promise.all([readJson(file), this.loadFile("names", gm)]);
    await gradually(items, BUSY.text, (item, position) => this.index.addText(item, texts[position]));
    return items;
  }

  async meanings(file, gm) {
    const items = await this.loadFile("text", gm);
    if (!this.hasMeanings) return;
    const common = once("common", () => readVectors("common--words.meanings"));
    const [commonWords, vectors] = await Promise.all([common, readVectors(file)]);
    const { meanings, vocabulary } = this.index;
    meanings.files.add(commonWords).add(vectors);
    await gradually([...vocabulary.words], BUSY.text, (word) => this.index.addMeaningOf(word));
    await gradually(items, BUSY.text, (item, position) => meanings.addItem(item, vectors.ofItem(position)));
  }
}

const collections = JSON.parse(document.querySelector(".search").dataset.collections).map((each) => new Collection(each));
const own = collections.find((collection) => collection.own);

// The page preloads these. If they fail, the first search asks again.
if (own?.game) own.load("names").catch(() => {});

/** Load everything, most useful first, calling `progress` after each step. */
export async function loadAll(progress = () => {}) {
  const first = own ? [own] : collections;
  const others = collections.filter((collection) => !first.includes(collection));
  for (const part of ["names", "text", "meanings"]) {
    for (const group of [first, others]) await Promise.all(group.map((collection) => collection.load(part).then(progress)));
  }
}

/** What to say instead of an item's answer, if that is worded for other table options than this phone's. */
export function ownRule({ collection, options }) {
  const rules = options && window.rulewright.ownRules?.(collection.id, options);
  return rules ? _("Your table’s rule · {rules}. Open this for its wording.", { rules }) : "";
}

/** The entry at an address, unless it is hidden from this reader. */
export async function entryAt(url) {
  const collection = collections.find(({ id }) => url.startsWith(new URL(`${id}/`, ROOT)));
  await collection?.load("names");
  const item = collection?.entries.get(url);
  return item && (isGm() || !item.gm) ? item : null;
}

function bestAmong(group, query, limit) {
  // Other games' hits stand below those of the one being read, so their order is not worth the network's time.
  const hits = group.flatMap((each) => each.index.search(query, { gm: isGm(), limit, quickly: own && each !== own }));
  hits.sort((a, b) => b.score - a.score);
  return hits.filter((hit, at) => hits.findIndex((other) => other.item.url === hit.item.url) === at).slice(0, limit);
}

/** The game being read comes first, unless it has only guesses and another game has the very name. */
export function search(query) {
  if (!own) return bestAmong(collections, query, SHOWN.anywhere);
  const near = bestAmong([own], query, SHOWN.own);
  const far = bestAmong(collections.filter((collection) => collection !== own), query, SHOWN.other);
  const named = near.some((hit) => hit.sure) ? [] : far.filter((hit) => hit.whole);
  return [...named, ...near, ...far.filter((hit) => !named.includes(hit) && (hit.sure || !near.length))];
}
