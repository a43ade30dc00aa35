// The words that a game uses, and which of them a typed word may mean.

import { listIn } from "./lists.js";
import { synonymsOf } from "./synonyms.js";
import { american, isNear, positiveOf, stem } from "./words.js";

const LIKENESS = {
  bestSynonym: 0.9,
  unfinished: 0.8,
  misspelled: 0.7,
  synonym: 0.7,
  longer: 0.55,
  mangled: 0.5,
  ending: 0.5,
  leastSynonym: 0.45,
  kin: 0.4,
};
const SHORTEST_TO_CORRECT = 4;
const SHORTEST_FOR_TWO_SLIPS = 7;
const SHARED_ROOT = 6;
const SHORTEST_ROOT = 5;
const SHORTEST_PART = 3;

/** Some synonyms hold in one sense only, as "guard" does for "protect". The model tells how alike they are as a rule. */
function synonymLikeness(word, synonym, meanings) {
  const vector = meanings.stems.get(synonym);
  const alike = vector && meanings.likeness(vector, word);
  return alike ? Math.min(LIKENESS.bestSynonym, LIKENESS.leastSynonym + 0.6 * alike) : LIKENESS.synonym;
}

export class Vocabulary {
  stems = new Set();
  words = new Set();
  longNameWords = new Set();
  negatives = new Map(); // the stem of a word such as "unarmed": the word that it negates
  // One slip cannot change both of a word's first two letters, so these narrow a search for slips.
  byFirstLetter = new Map();
  bySecondLetter = new Map();

  /** Remember a word, and give its stem. */
  learn(word) {
    const own = stem(word);
    if (!this.words.has(word)) {
      const known = { word, stem: own };
      this.words.add(word);
      this.stems.add(own);
      const positive = positiveOf(word);
      if (positive) this.negatives.set(own, positive);
      for (const [lists, letter] of [[this.byFirstLetter, word[0]], [this.bySecondLetter, word[1]]]) {
        listIn(lists, letter).push(known);
      }
    }
    return own;
  }

  /** A word of a name can also be found by its end, as "flamethrower" is by "thrower". */
  learnName(word) {
    const own = this.learn(word);
    if (own.length >= SHORTEST_PART + SHORTEST_TO_CORRECT - 1) this.longNameWords.add(own);
    return own;
  }

  /** An unknown word as the two known ones that it is made of, such as "antitank", or else as it is. */
  parts(word) {
    const isKnown = (part) => this.stems.has(stem(part));
    if (isKnown(word) || this.byFirstLetter.get(word[0])?.some((other) => other.word.startsWith(word) || isNear(word, other.word, 1))) return [word];
    for (let at = word.length - SHORTEST_PART; at >= SHORTEST_PART; at--) {
      if (this.words.has(word.slice(0, at)) && isKnown(word.slice(at))) return [word.slice(0, at), word.slice(at)];
    }
    return [word];
  }

  /** The stems that a word may mean, each with its likeness from 0 to 1, and those that it is the start of. */
  readings(word, unfinished, meanings) {
    const own = stem(word);
    const isKnown = this.stems.has(own);
    const likenesses = new Map(isKnown ? [[own, 1]] : []);
    const consider = (each, likeness) => likeness > (likenesses.get(each) ?? 0) && likenesses.set(each, likeness);
    const isLong = word.length >= SHORTEST_TO_CORRECT;
    const start = american(word);
    const longer = unfinished && !(isKnown && isLong) ? LIKENESS.unfinished : LIKENESS.longer;
    for (const other of ((unfinished || isLong) && this.byFirstLetter.get(word[0])) || []) {
      if (other.word.startsWith(word) || other.word.startsWith(start)) {
        consider(other.stem, longer * (0.9 + (0.1 * word.length) / other.word.length));
      }
    }
    const completions = [...likenesses.keys()];
    for (const each of synonymsOf(own)) if (this.stems.has(each)) consider(each, synonymLikeness(word, each, meanings));
    for (const other of isLong ? this.longNameWords : []) {
      if (other.length >= own.length + SHORTEST_PART && other.endsWith(own)) consider(other, LIKENESS.ending);
    }
    if (isLong && !likenesses.size) this.correct(word, own, unfinished, consider);
    return { likenesses, completions, isKnown, own };
  }

  correct(word, own, unfinished, consider) {
    const root = word.length > SHARED_ROOT && word.slice(0, SHARED_ROOT);
    const sameStart = this.byFirstLetter.get(word[0]) ?? [];
    for (const other of sameStart) {
      if (isNear(word, other.word, 1) || (own.length >= SHORTEST_TO_CORRECT && isNear(own, other.stem, 1))) {
        consider(other.stem, LIKENESS.misspelled);
      } else if (word.length >= SHORTEST_FOR_TWO_SLIPS && isNear(own, other.stem, 2)) consider(other.stem, LIKENESS.mangled);
      else if (unfinished && isNear(word, other.word, 1, true)) consider(other.stem, LIKENESS.mangled);
      else if (root && other.word.startsWith(root)) consider(other.stem, LIKENESS.kin);
    }
    // "Upcasting" has to do with casting.
    for (let at = 2; at <= word.length - SHORTEST_ROOT; at++) {
      if (this.words.has(word.slice(at))) consider(stem(word.slice(at)), LIKENESS.kin);
    }
    for (const list of [this.byFirstLetter.get(word[1]), this.bySecondLetter.get(word[0]), this.bySecondLetter.get(word[1])]) {
      for (const other of list ?? []) if (isNear(word, other.word, 1)) consider(other.stem, LIKENESS.misspelled);
    }
  }
}
