// Indexes the entries and sections of one game, and looks up a query's words in them.

import { listIn, raise } from "./lists.js";
import { Meanings } from "./meanings.js";
import { rank } from "./ranking.js";
import { Vocabulary } from "./vocabulary.js";
import { isFiller, isNear, isNegation, meaningful, split, stem } from "./words.js";

const WHOLE = { asTyped: 500, name: 400, stemmed: 200, entry: 50, title: 20 };
const STRESS = { answer: 0.4, text: 0.65 };
const SHORTEST_NEAR_NAME = 5;
const UNUSED_RARITY = 2;
const TYPICAL_LENGTH = 70;
const SHORTEST_TO_COMPLETE_IN_TEXT = 3;
// A word that is less like a typed one than this helps to rank, but is not what the reader asked for.
const LEAST_SOUGHT = 0.4;
const LEAST_LIKE_OPPOSITE = 0.35;

const keyOf = (words) => meaningful(words).map(stem).join("");

export class Index {
  items = [];
  phrases = []; // every name, alias and heading, and the terms that a text defines
  names = []; // the phrases that are not terms
  kinds = new Map(); // a kind: how many entries it has
  chapters = new Map(); // a chapter: its place in the book
  vocabulary = new Vocabulary();
  meanings = new Meanings();
  wholeNames = new Map(); // a phrase without its spaces, or its stems: the phrases that have it
  inPhrases = new Map(); // a stem: the numbers of the phrases that have it
  inSettings = new Map(); // a stem: the numbers of the items whose kind, chapter or outer headings have it
  inTexts = new Map(); // a stem: an item's number, the stem's stress there, the next item's number...
  recentTerms = new Map();

  /** An item has `names`, a `kind` if it is an entry, a `chapter`, an `answer`, and `gm`. */
  addNames(item) {
    this.recentTerms.clear();
    item.number = this.items.push(item) - 1;
    if (!this.chapters.has(item.chapter)) this.chapters.set(item.chapter, this.chapters.size);
    this.kinds.set(item.kind, (this.kinds.get(item.kind) ?? 0) + 1);
    item.nameStems = [];
    item.names.forEach((name, position) => {
      const words = split(name);
      const phrase = this.addPhrase(item, words);
      const stems = meaningful(words).map(stem);
      item.nameStems.push(stems);
      Object.assign(phrase, { name, isTitle: position === 0, letters: words.join("") });
      this.names.push(phrase);
      for (const key of new Set([phrase.letters, stems.join("")])) listIn(this.wholeNames, key).push(phrase);
    });
  }

  addPhrase(item, words) {
    const stems = new Set(meaningful(words).map((word) => this.vocabulary.learnName(word)));
    const phrase = { owner: item.number, length: stems.size };
    const number = this.phrases.push(phrase) - 1;
    for (const each of stems) listIn(this.inPhrases, each).push(number);
    return phrase;
  }

  /** `above` are the headings over it, and `terms` the words that it sets in bold. */
  addText(item, [text, above, terms]) {
    this.recentTerms.clear();
    const sentences = text.split(/(?<=[.!?。]) | ?¦ ?/).filter(Boolean);
    const wordsOfEach = sentences.map(split);
    // Stemmed now, so that choosing an excerpt costs a keystroke little.
    item.sentences = sentences.map((sentence, at) => ({ sentence, stems: wordsOfEach[at].filter((word) => !isFiller(word)).map(stem) }));
    const words = wordsOfEach.flat();
    item.length = words.length;
    item.isInner = above !== "";
    const damping = 0.5 + (0.9 * words.length) / TYPICAL_LENGTH;
    const stresses = new Map();
    for (const [each, count] of this.count(words)) stresses.set(each, (STRESS.text * count) / (count + damping));
    for (const each of this.count(split(item.answer)).keys()) stresses.set(each, STRESS.answer + (stresses.get(each) ?? 0));
    for (const [each, stress] of stresses) listIn(this.inTexts, each).push(item.number, stress);
    for (const each of this.count(split(`${item.kind} ${item.chapter} ${above}`)).keys()) listIn(this.inSettings, each).push(item.number);
    const stats = item.kind ? item.answer.split(". ")[0].split(" · ").filter((stat) => /\d$/.test(stat)) : [];
    for (const term of [...terms, ...stats]) this.addPhrase(item, split(term));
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

  /** Give one of the vocabulary's words its vector, from the files that `meanings` has. */
  addMeaningOf(word) {
    this.recentTerms.clear();
    this.meanings.addStem(stem(word), word);
  }

  /** The best hits. A hit is `whole` if the query is its name, and `sure` if it has every word without a guess. */
  search(query, { gm, limit, quickly }) {
    const words = split(query);
    const stillTyping = !/[\s?.,!]$/.test(query);
    const terms = this.terms(words, stillTyping);
    const isSought = (each) => terms.some((term) => term.related.get(each) >= LEAST_SOUGHT);
    const hasAll = (item) => terms.every((term) => term.certain && term.spelled[item.number]);
    const nearNames = this.nearlyNamed(words.join(""), stillTyping);
    return rank(this, terms, { words, wholes: this.named(query, words), nearNames, gm, quickly })
      .slice(0, limit)
      .map((hit) => {
        const { item, whole, signs } = hit;
        return { ...hit, isSought, byName: whole > 0 || signs.name > 0 || signs.nearName > 0, sure: whole > 0 || hasAll(item) };
      });
  }

  /** By item: its score for having the whole query as a name. */
  named(query, words) {
    const letters = words.join("");
    const scores = new Float32Array(this.items.length);
    for (const phrase of [letters, keyOf(words)].flatMap((key) => this.wholeNames.get(key) ?? [])) {
      const { kind } = this.items[phrase.owner];
      const exact = kind && phrase.name.toLowerCase() === query.trim().toLowerCase() ? WHOLE.asTyped : WHOLE.name;
      const score = (phrase.letters === letters ? exact : WHOLE.stemmed) + (kind ? WHOLE.entry : 0) + (phrase.isTitle ? WHOLE.title : 0);
      raise(scores, phrase.owner, score);
    }
    return scores;
  }

  /** By item: 1 if one slip makes the letters one of its names, or else how much of a name they begin. */
  nearlyNamed(letters, stillTyping) {
    const scores = new Float32Array(this.items.length);
    if (letters.length < SHORTEST_NEAR_NAME) return scores;
    for (const { owner, letters: name } of this.names) {
      if (stillTyping && name.startsWith(letters)) raise(scores, owner, letters.length / name.length);
      else if (letters.length > SHORTEST_NEAR_NAME && isNear(letters, name, 1)) raise(scores, owner, 1);
    }
    return scores;
  }

  /** The query's words, each with its `share` of the query. Those that the last keystroke left alone are not looked up again. */
  terms(words, stillTyping) {
    const joined = [];
    for (const word of words.flatMap((each) => (this.meanings.ofWord(each) ? [each] : this.vocabulary.parts(each)))) {
      // "Flame thrower" is one word, but "a round" is not.
      const isCompound = joined.length && !isFiller(joined.at(-1)) && this.inPhrases.has(stem(joined.at(-1) + word));
      joined.push(isCompound ? joined.pop() + word : word);
    }
    const earlier = this.recentTerms;
    this.recentTerms = new Map();
    const kept = meaningful(joined);
    kept.forEach((word, at) => {
      const unfinished = stillTyping && word === joined.at(-1);
      const negated = isNegation(kept[at - 1]);
      const key = [word, unfinished, negated].join();
      this.recentTerms.set(key, earlier.get(key) ?? this.term(word, unfinished, negated));
    });
    const terms = [...this.recentTerms.values()];
    const total = terms.reduce((sum, term) => sum + term.rarity, 0);
    for (const term of terms) term.share = term.rarity / total;
    return terms;
  }

  /** The stems that are `related` to a word by spelling or by meaning, where they stand, and how rare it is. */
  term(word, unfinished, negated) {
    const { likenesses, completions, isKnown, own } = this.vocabulary.readings(word, unfinished, this.meanings);
    const vector = this.vectorOf(word, likenesses, unfinished && !isKnown && completions.length > 0);
    if (negated && vector) this.addOpposites(vector, likenesses);
    const related = vector ? this.meanings.stemsLike(vector) : new Map();
    likenesses.forEach((likeness, each) => related.set(each, Math.max(likeness, related.get(each) ?? 0)));
    const term = { word, own, isKnown, negated, related, vector, byPhrase: new Float32Array(this.phrases.length) };
    for (const list of ["anywhere", "inName", "inSetting", "stressed", "spelled"]) term[list] = new Float32Array(this.items.length);
    related.forEach((likeness, each) => {
      const inText = each === own || word.length >= SHORTEST_TO_COMPLETE_IN_TEXT;
      this.mark(term, each, likeness, likenesses.get(each) ?? 0, inText);
    });
    const uses = Math.max(0, ...(isKnown ? [own] : [...likenesses.keys()]).map((each) => this.uses(each)));
    term.rarity = uses ? Math.log(1 + this.items.length / uses) ** 0.7 : UNUSED_RARITY;
    // A short word shares its stem with others by chance, as WIL does with "willing".
    const isUsed = this.vocabulary.words.has(word) || (isKnown && word.length > 4);
    term.certain = isUsed || completions.some((each) => this.inPhrases.has(each));
    return term;
  }

  /** A misspelled or unfinished word means what its likeliest reading does. */
  vectorOf(word, likenesses, isStartOfAnother) {
    if (word.length < SHORTEST_TO_COMPLETE_IN_TEXT && isStartOfAnother) return null;
    let likeliest = null;
    likenesses.forEach((likeness, each) => {
      if (likeness > (likenesses.get(likeliest) ?? 0)) likeliest = each;
    });
    return (!isStartOfAnother && this.meanings.ofWord(word)) || this.meanings.stems.get(likeliest);
  }

  /** "No weapon" may mean "unarmed", since "armed" is like "weapon". */
  addOpposites(vector, likenesses) {
    this.vocabulary.negatives.forEach((positive, each) => {
      const likeness = this.meanings.likeness(vector, positive);
      if (likeness > LEAST_LIKE_OPPOSITE) likenesses.set(each, Math.min(1, 2 * likeness));
    });
  }

  uses(each) {
    const names = (this.inPhrases.get(each) ?? []).filter((number) => this.phrases[number].name);
    return (this.inTexts.get(each)?.length ?? 0) / 2 + (this.inSettings.get(each)?.length ?? 0) + names.length;
  }

  /** Note where a stem stands. `spelled` is its likeness to the typed word by spelling alone. */
  mark(term, each, likeness, spelled, inText) {
    const found = (number) => {
      raise(term.anywhere, number, likeness);
      raise(term.spelled, number, spelled);
    };
    const texts = (inText && this.inTexts.get(each)) || [];
    for (let at = 0; at < texts.length; at += 2) {
      found(texts[at]);
      raise(term.stressed, texts[at], spelled * texts[at + 1]);
    }
    for (const number of (inText && this.inSettings.get(each)) || []) {
      found(number);
      raise(term.inSetting, number, likeness);
    }
    for (const number of this.inPhrases.get(each) ?? []) {
      const { owner, name } = this.phrases[number];
      if (likeness >= LEAST_SOUGHT) raise(term.byPhrase, number, likeness);
      if (!name) continue;
      found(owner);
      raise(term.inName, owner, likeness);
    }
  }
}
