// Finds and ranks the entries and sections of one game: whole names first, then words of names, then text.

import { Vocabulary } from "./vocabulary.js";
import { isFiller, meaningful, split, stem } from "./words.js";

// Where a word stands, and how well the words together match.
const WEIGHT = { name: 3, answer: 0.8, text: 1.3, setting: 0.5, nameAndText: 0.66, phrase: 2.8, together: 1.05, adjacent: 1 };
// What kind of thing has them.
const STANDING = { entry: 0.06, alias: 0.97, term: 0.6, ruling: 0.8, crowd: 0.33, lateness: 0.22 };
const WHOLE = { asTyped: 500, name: 400, stemmed: 200, entry: 50, title: 20 };
const TYPICAL_LENGTH = 70;
const SHORTEST_TO_COMPLETE_IN_TEXT = 3;
const LOOKED_AT_CLOSELY = 30;
// A kind with more entries than this is a catalog, whose prose mentions many rules that it does not explain.
const FEW_OF_A_KIND = 30;

const keyOf = (words) => meaningful(words).map(stem).join("");
const listIn = (map, key) => map.get(key) ?? map.set(key, []).get(key);

/** How much of the query one sentence of an item holds, and how much of it stands there in the same order. */
function closeness(item, terms) {
  const total = terms.reduce((sum, term) => sum + term.rarity, 0);
  let best = 0;
  for (const { stems } of item.sentences ?? []) {
    const likeness = terms.map(() => 0), follows = terms.map(() => 0);
    let previous = -2;
    for (const each of stems) {
      const at = terms.findIndex((term) => term.likenesses.has(each));
      if (at >= 0) likeness[at] = Math.max(likeness[at], terms[at].likenesses.get(each));
      if (at > 0 && at === previous + 1) follows[at] = likeness[at] * likeness[previous];
      previous = at;
    }
    const share = terms.reduce((sum, term, at) => sum + term.rarity * likeness[at], 0) / total;
    const inOrder = follows.reduce((sum, each) => sum + each) / (terms.length - 1);
    best = Math.max(best, WEIGHT.together * share ** 2 + WEIGHT.adjacent * inOrder);
  }
  return best;
}

export class Index {
  items = [];
  phrases = []; // every name, alias and heading, and the terms that a text defines
  kinds = new Map(); // a kind: how many entries it has
  chapters = new Map(); // a chapter: its place in the book
  vocabulary = new Vocabulary();
  wholeNames = new Map(); // a phrase without its spaces, or its stems: the phrases that have it
  inNames = new Map(); // a stem: the numbers of the phrases that have it
  inText = new Map(); // a stem: an item's number, the stem's weight there, the next item's number...
  recentTerms = new Map();

  /** An item has `names`, a `kind` if it is an entry, a `chapter`, an `answer`, and `gm`. */
  addNames(item) {
    this.recentTerms.clear();
    item.number = this.items.push(item) - 1;
    if (!this.chapters.has(item.chapter)) this.chapters.set(item.chapter, this.chapters.size);
    this.kinds.set(item.kind, (this.kinds.get(item.kind) ?? 0) + 1);
    item.names.forEach((name, position) => {
      const words = split(name), phrase = this.addPhrase(item, words, position ? STANDING.alias : 1);
      Object.assign(phrase, { name, isTitle: position === 0, letters: words.join("") });
      for (const key of new Set([phrase.letters, keyOf(words)])) listIn(this.wholeNames, key).push(phrase);
    });
  }

  addPhrase(item, words, weight) {
    const stems = new Set(meaningful(words).map((word) => this.vocabulary.learnName(word)));
    const phrase = { owner: item.number, length: stems.size, weight };
    const number = this.phrases.push(phrase) - 1;
    for (const each of stems) listIn(this.inNames, each).push(number);
    return phrase;
  }

  /** `above` are the headings over it, and `terms` the words that it sets in bold. */
  addText(item, [text, above, terms]) {
    this.recentTerms.clear();
    const sentences = text.split(/(?<=[.!?。]) | ?¦ ?/).filter(Boolean), wordsOfEach = sentences.map(split);
    // Stemmed now, so that choosing an excerpt costs a keystroke little.
    item.sentences = sentences.map((sentence, at) => ({ sentence, stems: wordsOfEach[at].filter((word) => !isFiller(word)).map(stem) }));
    const words = wordsOfEach.flat(), weights = new Map(), damping = 0.5 + (0.9 * words.length) / TYPICAL_LENGTH;
    for (const [each, count] of this.count(words)) weights.set(each, (WEIGHT.text * count) / (count + damping));
    for (const each of this.count(split(item.answer)).keys()) weights.set(each, WEIGHT.answer + (weights.get(each) ?? 0));
    for (const each of this.count(split(`${item.kind} ${item.chapter} ${above}`)).keys()) {
      weights.set(each, Math.max(WEIGHT.setting, weights.get(each) ?? 0));
    }
    for (const [each, weight] of weights) listIn(this.inText, each).push(item.number, weight);
    const stats = item.kind ? item.answer.split(". ")[0].split(" · ").filter((stat) => /\d$/.test(stat)) : [];
    for (const term of [...terms, ...stats]) this.addPhrase(item, split(term), STANDING.term);
  }

  count(words) {
    const counts = new Map();
    for (const word of words) {
      if (isFiller(word)) continue;
      const each = this.vocabulary.learn(word);
      counts.set(each, (counts.get(each) ?? 0) + 1);
    }
    return counts;
  }

  /** The best hits. A hit is `whole` if the query is its name, and `sure` if it has every word without a guess. */
  search(query, { gm, limit }) {
    const words = split(query), terms = this.terms(words, !/[\s?.,!]$/.test(query));
    const { weights, coverage, phrases } = this.weigh(terms), wholes = this.named(query, words);
    let best = [];
    for (let number = 0; number < weights.length; number++) {
      if (!weights[number] && !wholes[number]) continue;
      const item = this.items[number], phrase = phrases[number], whole = wholes[number];
      const found = weights[number] + WEIGHT.phrase * phrase + (item.kind && phrase ? STANDING.entry : 0);
      const scale = (0.1 + 0.9 * coverage[number]) * this.standing(item, phrase);
      const score = whole + found * scale;
      if ((item.gm && !gm) || score <= best[LOOKED_AT_CLOSELY - 1]?.score) continue;
      best.splice(best.findLastIndex((hit) => hit.score >= score) + 1, 0, { item, score, whole, phrase, scale });
      best.length = Math.min(best.length, LOOKED_AT_CLOSELY);
    }
    if (terms.length > 1) for (const hit of best) hit.score += hit.scale * closeness(hit.item, terms);
    best = best.sort((a, b) => b.score - a.score).slice(0, limit);
    const certain = terms.every((term) => term.certain), sought = new Set(terms.flatMap((term) => [...term.likenesses.keys()]));
    return best.map((hit) => ({ ...hit, sought, sure: hit.whole > 0 || (certain && coverage[hit.item.number] > 0.999) }));
  }

  /** How likely an item is to be the answer, whatever the words. `phrase` is how nearly they name it. */
  standing({ kind, chapter }, phrase) {
    // A ruling tells why a rule is as it is. A player wants the rule.
    if (kind === "Ruling") return STANDING.ruling;
    const crowd = kind ? Math.max(0, Math.log(this.kinds.get(kind) / FEW_OF_A_KIND)) : 0;
    // Books give their rules first, and their examples and tools afterward.
    const lateness = this.chapters.get(chapter) / this.chapters.size;
    return (1 - STANDING.lateness * lateness) / (1 + STANDING.crowd * crowd * (1 - phrase));
  }

  /** By item: its weight for the terms, the share of them that it has, and how nearly they make up one of its names. */
  weigh(terms) {
    const [weights, coverage, phrases] = [0, 1, 2].map(() => new Float32Array(this.items.length));
    const shares = new Float32Array(this.phrases.length), counts = new Uint8Array(this.phrases.length);
    const total = terms.reduce((sum, term) => sum + term.rarity, 0);
    for (const { rarity, byItem, byPhrase } of terms) {
      const share = rarity / total;
      for (let at = 0; at < byItem.length; at++) if (byItem[at]) (weights[at] += share * byItem[at]), (coverage[at] += share);
      for (let at = 0; at < byPhrase.length; at++) if (byPhrase[at]) (shares[at] += share * byPhrase[at]), counts[at]++;
    }
    for (let at = 0; at < counts.length; at++) {
      if (!counts[at]) continue;
      const { owner, length, weight } = this.phrases[at], typed = Math.min(1, counts[at] / length);
      phrases[owner] = Math.max(phrases[owner], shares[at] * typed ** 1.5 * weight);
    }
    return { weights, coverage, phrases };
  }

  /** By item: its score for having the whole query as a name. */
  named(query, words) {
    const letters = words.join(""), scores = new Float32Array(this.items.length);
    for (const phrase of [letters, keyOf(words)].flatMap((key) => this.wholeNames.get(key) ?? [])) {
      const { kind } = this.items[phrase.owner];
      const exact = kind && phrase.name.toLowerCase() === query.trim().toLowerCase() ? WHOLE.asTyped : WHOLE.name;
      const score = (phrase.letters === letters ? exact : WHOLE.stemmed) + (kind ? WHOLE.entry : 0) + (phrase.isTitle ? WHOLE.title : 0);
      scores[phrase.owner] = Math.max(scores[phrase.owner], score);
    }
    return scores;
  }

  /** The query's words. Those that the last keystroke left alone are not looked up again. */
  terms(words, stillTyping) {
    const joined = [], earlier = this.recentTerms;
    for (const word of words.flatMap((each) => this.vocabulary.parts(each))) {
      // "Flame thrower" is one word, but "a round" is not.
      const isCompound = joined.length && !isFiller(joined.at(-1)) && this.inNames.has(stem(joined.at(-1) + word));
      joined.push(isCompound ? joined.pop() + word : word);
    }
    this.recentTerms = new Map();
    for (const word of meaningful(joined)) {
      const unfinished = stillTyping && word === joined.at(-1), key = unfinished ? word : `${word} `;
      this.recentTerms.set(key, earlier.get(key) ?? this.term(word, unfinished));
    }
    return [...this.recentTerms.values()];
  }

  /** How strongly each item and each phrase has a word, and how rare it is. */
  term(word, unfinished) {
    const { likenesses, completions, isKnown, own } = this.vocabulary.meanings(word, unfinished);
    const [inText, inNames] = [0, 1].map(() => new Float32Array(this.items.length)), byPhrase = new Float32Array(this.phrases.length);
    let uses = 0;
    likenesses.forEach((likeness, each) => {
      const texts = this.inText.get(each) ?? [], phrases = this.inNames.get(each) ?? [];
      if (each === own || !isKnown) uses = Math.max(uses, texts.length / 2 + phrases.filter((number) => this.phrases[number].name).length);
      for (let at = 0; at < texts.length && (each === own || word.length >= SHORTEST_TO_COMPLETE_IN_TEXT); at += 2) {
        inText[texts[at]] = Math.max(inText[texts[at]], likeness * texts[at + 1]);
      }
      for (const number of phrases) {
        const { owner, length, name } = this.phrases[number];
        byPhrase[number] = Math.max(byPhrase[number], likeness);
        if (name) inNames[owner] = Math.max(inNames[owner], (likeness * WEIGHT.name) / Math.sqrt(length));
      }
    });
    const byItem = inText.map((weight, at) => (inNames[at] ? inNames[at] + WEIGHT.nameAndText * weight : weight));
    // A short word shares its stem with others by chance, as WIL does with "willing".
    const isUsed = this.vocabulary.words.has(word) || (isKnown && word.length > 4);
    const certain = isUsed || completions.some((each) => this.inNames.has(each));
    return { likenesses, byItem, byPhrase, certain, rarity: uses ? Math.log(1 + this.items.length / uses) ** 0.7 : 1 };
  }
}
