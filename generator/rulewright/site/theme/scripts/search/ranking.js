// Scores the items of an index for a query: whole names first, and then by a weighted sum of signs of relevance.

// Fitted to players' questions about four games. Each sign runs from about 0 to 1.
export const WEIGHT = {
  anywhere: 6.4, // the share of the query that it has, in any words of like meaning
  inName: 4.6, // the share that its names have
  inSetting: 2.6, // the share that its kind, its chapter and the headings over it have
  stressed: 3.6, // how often and how early its text has the very words
  name: 6.8, // how nearly the query is one of its names
  nearName: 10.4, // how nearly the query's letters spell one of its names, with a slip or unfinished
  term: 2.3, // how nearly the query is a term that it defines
  inSentence: 2.1, // the share that its best sentence has
  inOrder: 1.1, // the share of the query's words that follow each other in a sentence
  meaning: 12.7,
  chapterMeaning: 3.4,
  late: -2.3, // books give their rules first, and their examples and tools afterward
  catalog: -1.1, // a long list's prose mentions many rules that it does not explain
  ruling: -1.9, // a ruling tells why a rule is as it is, and a player wants the rule
};
const LOOKED_AT_CLOSELY = 30;
const FEW_OF_A_KIND = 30;
// An item is left out if it has hardly any of the query, or far less than another has.
const LEAST = { ofQuery: 0.08, ofBest: 0.3 };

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
    const best = name ? matches.name : matches.term;
    best[owner] = Math.max(best[owner], shares[at] * Math.min(1, found / length) ** 1.5);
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

/** The best hits, best first. `wholes` and `nearNames` are the items' scores for having the query as a name. */
export function rank(index, terms, { wholes, nearNames, gm }) {
  const { items } = index;
  const [anywhere, inName, inSetting, stressed] = ["anywhere", "inName", "inSetting", "stressed"].map((list) => averaged(terms, list, items.length));
  const phrases = phraseMatches(index, terms);
  const alike = index.meanings.compare(terms);
  const visible = items.filter((item) => gm || !item.gm);
  const least = visible.reduce((most, item) => Math.max(most, LEAST.ofBest * anywhere[item.number]), LEAST.ofQuery);
  const best = [];
  for (const item of visible) {
    const at = item.number;
    if (anywhere[at] < least && !wholes[at] && !nearNames[at]) continue;
    const listLength = item.kind ? index.kinds.get(item.kind) : 0;
    const signs = {
      anywhere: anywhere[at],
      inName: inName[at],
      inSetting: inSetting[at],
      stressed: stressed[at],
      name: phrases.name[at],
      nearName: nearNames[at],
      term: phrases.term[at],
      meaning: alike.ofItem(item),
      chapterMeaning: alike.ofChapter(item),
      late: index.chapters.get(item.chapter) / index.chapters.size,
      catalog: Math.max(0, Math.log(listLength / FEW_OF_A_KIND)) * (1 - phrases.name[at]),
      ruling: item.kind === "Ruling" ? 1 : 0,
    };
    const score = wholes[at] + weighted(signs);
    if (score <= best[LOOKED_AT_CLOSELY - 1]?.score) continue;
    best.splice(best.findLastIndex((hit) => hit.score >= score) + 1, 0, { item, score, signs, whole: wholes[at] });
    best.length = Math.min(best.length, LOOKED_AT_CLOSELY);
  }
  for (const hit of best) hit.score += weighted(sentenceSigns(hit.item, terms));
  return best.sort((a, b) => b.score - a.score);
}
