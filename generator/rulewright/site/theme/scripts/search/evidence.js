// The numbers by which the network judges a query's best hits. After any change here, it must be fitted again.

import { split, stem } from "./words.js";

const QUESTION_WORDS = new Set("how what whats can when does do is which who where why".split(" "));
// A word this far into a text counts half as much as its first.
const OPENING = 12;

const likest = (term, stems) => stems.reduce((most, each) => Math.max(most, term.related.get(each) ?? 0), 0);
const kindStems = new Map();

function stemsOfKind(kind) {
  if (!kindStems.has(kind)) kindStems.set(kind, split(kind).map(stem));
  return kindStems.get(kind);
}

/** `matches` are the term's evidence in each hit. */
function ofTerm(term, matches, { index, terms, alike }) {
  return {
    rarity: term.rarity,
    share: term.share,
    known: term.isKnown,
    negated: term.negated,
    first: term === terms[0],
    last: term === terms.at(-1),
    terms: Math.log(terms.length),
    uncommon: Math.log(50 + index.meanings.moreCommonThan(term.word)),
    typical: alike.ofGame(term.vector?.numbers),
    bestMeaning: Math.max(...matches.map((match) => match.meaning)),
    central: alike.ofTerm(term),
    inAName: Math.max(...matches.map((match) => match.inName)),
    inAny: Math.max(...matches.map((match) => match.anywhere)),
    namesAKind: [...index.kinds.keys()].some((kind) => stemsOfKind(kind).includes(term.own)),
  };
}

function ofTermInItem(term, item, alike) {
  const at = item.number;
  let place = 0;
  let exact = 0;
  let similar = 0;
  let early = 0;
  let inText = 0;
  for (const { stems } of item.sentences ?? []) {
    for (const each of stems) {
      const likeness = term.related.get(each);
      place++;
      if (!likeness) continue;
      if (each === term.own) exact++;
      inText = Math.max(inText, likeness);
      similar += likeness ** 2;
      early = Math.max(early, likeness / (1 + place / OPENING));
    }
  }
  return {
    anywhere: term.anywhere[at],
    inName: term.inName[at],
    inSetting: term.inSetting[at],
    stressed: term.stressed[at],
    spelled: term.spelled[at],
    inTitle: likest(term, item.nameStems[0]),
    exactlyInName: item.nameStems.some((stems) => stems.includes(term.own)),
    inKind: likest(term, stemsOfKind(item.kind)),
    exact: Math.log1p(exact),
    similar: similar / (similar + 0.5 + place / 60),
    early,
    inText,
    meaning: alike.ofTermAndItem(term, item),
  };
}

/** What is the same for all of a query's hits. */
function ofQuery(hits, { terms, alike }) {
  return {
    stems: ` ${terms.map((term) => term.own).join(" ")} `,
    typical: alike.ofGame(),
    bestSum: Math.max(...hits.map((hit) => hit.score - hit.whole)),
    bestMeaning: Math.max(...hits.map((hit) => hit.signs.meaning)),
  };
}

/** `shared` is what `ofQuery` gives. */
function ofHit({ item, signs, score, whole }, place, hits, shared, { index, terms, words, alike }) {
  const asked = (each) => Math.max(...terms.map((term) => term.related.get(each) ?? 0));
  const covered = (stems) => stems.reduce((sum, each) => sum + asked(each), 0) / Math.max(1, stems.length);
  const quoted = item.nameStems.filter((stems) => shared.stems.includes(` ${stems.join(" ")} `));
  const better = hits.slice(0, place).filter((other) => other.item.names[0] === item.names[0]);
  const leaders = hits.slice(0, 4).filter((other) => other.item !== item);
  return {
    behind: shared.bestSum - (score - whole),
    meaningBehind: shared.bestMeaning - signs.meaning,
    typicalQuery: shared.typical,
    whole: whole > 0,
    nameCovered: Math.max(...item.nameStems.map(covered)),
    nameQuoted: Math.max(0, ...quoted.map((stems) => stems.length)),
    repeats: Math.min(2, better.length),
    likeLeaders: leaders.reduce((sum, other) => sum + alike.ofItems(item, other.item), 0) / Math.max(1, leaders.length),
    entry: item.kind !== "",
    ofItsKind: item.kind ? Math.log(index.kinds.get(item.kind)) : 0,
    glossary: item.kind === "Term",
    opensChapter: !item.url.includes("#"),
    inner: item.isInner ?? false,
    length: Math.log1p(item.length ?? 0),
    nameLength: Math.log1p(item.nameStems[0].length),
    cited: Math.log1p(item.usedIn?.length ?? 0),
    terms: Math.log(terms.length),
    question: QUESTION_WORDS.has(words[0]),
    filler: 1 - terms.length / words.length,
  };
}

/** A list of numbers for each of the `terms`, for each of the `hits`, and for each term in each hit: the `matches`. */
export function evidenceFor(hits, search) {
  const { terms, alike } = search;
  const shared = ofQuery(hits, search);
  const matches = hits.map(({ item }) => terms.map((term) => ofTermInItem(term, item, alike)));
  const numbers = (named) => Object.values(named).map(Number);
  return {
    terms: terms.map((term, at) => numbers(ofTerm(term, matches.map((ofEach) => ofEach[at]), search))),
    hits: hits.map((hit, place) => numbers(hit.signs).concat(numbers(ofHit(hit, place, hits, shared, search)))),
    matches: matches.map((ofEach) => ofEach.map(numbers)),
  };
}
