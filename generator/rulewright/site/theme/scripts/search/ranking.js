// Ranks the items of an index for a query. Whole names come first. A weighted sum of signs of relevance picks the best of
// the rest and, where there are meanings, a small network then puts those in order.

import { evidenceFor } from "./evidence.js";
import { raise } from "./lists.js";
import { networkScores } from "./network.js";

// Fitted to model-labelled questions about four games. Each sign runs from about 0 to 1.
const WEIGHT = {
  anywhere: 6.4, // the share of the query that it has, in any words of like meaning
  inName: 4.6, // the share that its names have
  inSetting: 2.6, // the share that its kind, its chapter and the headings over it have
  stressed: 3.6, // how often and how early its text has the very words
  name: 6.8, // how nearly the query is one of its names
  nearName: 10.4, // how nearly the query's letters spell one of its names, with a slip or unfinished
  term: 2.3, // how nearly the query is a term that it defines
  inSentence: 2.1, // the share that its best sentence has
  inOrder: 1.1, // the share of the query's words that follow each other in a sentence
  meaning: 19,
  chapterMeaning: 3.4,
  late: -2.3, // books give their rules first, and their examples and tools afterward
  catalog: -1.1, // a long list's prose mentions many rules that it does not explain
  ruling: -1.9, // a ruling tells why a rule is as it is, and a player wants the rule
};
// How many items each look passes on to the next, which is slower.
const KEPT = { roughly: 70, summed: 30 };
const FEW_OF_A_KIND = 30;
// Nothing is found unless some item has a share of the query's words. An item's nearness is that share plus its likeness
// in meaning, and it is left out if that is slight, or far less than another's.
const LEAST = { ofQuery: 0.07, nearness: 0.175, ofNearest: 0.3 };

/** The average over the terms of one of their lists, in which the rarer terms count for more. */
function averaged(terms, list, length) {
  const sums = new Float32Array(length);
  for (const term of terms) {
    const values = term[list];
    for (let at = 0; at < length; at++) sums[at] += term.share * values[at];
  }
  return sums;
}

/** By item: how nearly the terms make up one of its names, and one of the terms that it defines. */
function phraseMatches({ items, phrases }, terms) {
  const shares = averaged(terms, "byPhrase", phrases.length);
  const matches = { name: new Float32Array(items.length), term: new Float32Array(items.length) };
  for (let at = 0; at < phrases.length; at++) {
    if (!shares[at]) continue;
    const { owner, length, name } = phrases[at];
    let found = 0;
    for (const term of terms) if (term.byPhrase[at]) found++;
    raise(name ? matches.name : matches.term, owner, shares[at] * Math.min(1, found / length) ** 1.5);
  }
  return matches;
}

function sentenceSigns(item, terms) {
  const signs = { inSentence: 0, inOrder: 0 };
  for (const { stems } of item.sentences ?? []) {
    let share = 0;
    let inOrder = 0;
    terms.forEach((term, position) => {
      let best = 0;
      let follows = 0;
      for (let at = 0; at < stems.length; at++) {
        const likeness = term.related.get(stems[at]) ?? 0;
        if (likeness > best) best = likeness;
        if (likeness && position) follows = Math.max(follows, likeness * (terms[position - 1].related.get(stems[at - 1]) ?? 0));
      }
      share += term.share * best;
      inOrder += follows / Math.max(1, terms.length - 1);
    });
    signs.inSentence = Math.max(signs.inSentence, share);
    signs.inOrder = Math.max(signs.inOrder, inOrder);
  }
  return signs;
}

function weighted(signs) {
  let sum = 0;
  for (const name in signs) sum += WEIGHT[name] * signs[name];
  return sum;
}

/** The items that promise most by their `lists` of signs, and by a guess at their meaning. */
function likeliest(items, lists, wholes, alike) {
  const scores = wholes.slice();
  for (const [name, values] of Object.entries(lists)) {
    const weight = WEIGHT[name];
    for (let at = 0; at < values.length; at++) scores[at] += weight * values[at];
  }
  const ofItems = new Float32Array(items.length);
  items.forEach((item, at) => (ofItems[at] = scores[item.number] + WEIGHT.meaning * alike.roughlyOfItem(item)));
  const least = ofItems.slice().sort().at(-KEPT.roughly) ?? 0;
  return items.filter((item, at) => ofItems[at] >= least && ofItems[at] > 0);
}

function hitFor(item, index, lists, wholes, alike) {
  const at = item.number;
  const listLength = item.kind ? index.kinds.get(item.kind) : 0;
  const signs = {
    anywhere: lists.anywhere[at],
    inName: lists.inName[at],
    inSetting: lists.inSetting[at],
    stressed: lists.stressed[at],
    name: lists.name[at],
    nearName: lists.nearName[at],
    term: lists.term[at],
    meaning: alike.ofItem(item),
    chapterMeaning: alike.ofChapter(item),
    late: index.chapters.get(item.chapter) / index.chapters.size,
    catalog: Math.max(0, Math.log(listLength / FEW_OF_A_KIND)) * (1 - lists.name[at]),
    ruling: item.kind === "Ruling" ? 1 : 0,
  };
  return { item, signs, whole: wholes[at], score: wholes[at] + weighted(signs) };
}

function nearEnough(hits) {
  const nearness = ({ signs }) => signs.anywhere + signs.meaning;
  const hasWords = hits.some(({ signs }) => signs.anywhere >= LEAST.ofQuery);
  const least = hits.reduce((most, hit) => Math.max(most, LEAST.ofNearest * nearness(hit)), LEAST.nearness);
  return hits.filter((hit) => hit.whole || hit.signs.nearName || (hasWords && nearness(hit) >= least));
}

const byScore = (a, b) => b.score - a.score;

/** The best hits, best first. `wholes` and `nearNames` are the items' scores for having the query as a name. */
export function rank(index, terms, { words, wholes, nearNames, gm, quickly }) {
  const { items } = index;
  const [anywhere, inName, inSetting, stressed] = ["anywhere", "inName", "inSetting", "stressed"].map((list) => averaged(terms, list, items.length));
  const { name, term } = phraseMatches(index, terms);
  const lists = { anywhere, inName, inSetting, stressed, name, nearName: nearNames, term };
  const alike = index.meanings.compare(terms);
  const visible = items.filter((item) => gm || !item.gm);
  const likely = likeliest(visible, lists, wholes, alike).map((item) => hitFor(item, index, lists, wholes, alike));
  const best = nearEnough(likely).sort(byScore).slice(0, KEPT.summed);
  for (const hit of best) {
    const signs = sentenceSigns(hit.item, terms);
    hit.score += weighted(signs);
    Object.assign(hit.signs, signs);
  }
  best.sort(byScore);
  if (quickly || !index.meanings.items.length || best.length < 2) return best;
  return reordered(best, evidenceFor(best, { index, terms, words, alike }));
}

/** Each place keeps its score, since only the sums can be compared with another game's. */
function reordered(hits, evidence) {
  const scores = networkScores(evidence);
  const sums = hits.map((hit) => hit.score);
  hits.forEach((hit, at) => Object.assign(hit, { evidence, at, score: hit.whole + scores[at] }));
  hits.sort(byScore).forEach((hit, place) => (hit.score = sums[place]));
  return hits;
}
