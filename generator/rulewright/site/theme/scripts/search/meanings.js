// Compares one game's words and passages by meaning.

import { addTo, DIMENSIONS, dot, signsOf, unit } from "./vectors.js";

// Any two words are a little alike. Those whose signs agree less than this are hardly ever more so.
const LEAST_ALIKE = 0.2;
const LEAST_AGREEMENT = 0.56;

/** The vectors of one game's stems, items and chapters. Until they are added, nothing is like anything. */
export class Meanings {
  files = new Set(); // the first is that of the common words, which are in order of frequency
  stems = new Map();
  items = []; // by number
  chapters = new Map();
  sum = new Float32Array(DIMENSIONS);

  ofWord(word) {
    for (const file of this.files) if (file.positions.has(word)) return file.ofWord(word);
    return null;
  }

  /** How many words of the language are more common than this one. */
  moreCommonThan(word) {
    const [common] = this.files;
    return common.positions.get(word) ?? common.positions.size;
  }

  likeness(vector, word) {
    const other = this.ofWord(word);
    return other ? dot(vector.numbers, other.numbers) : 0;
  }

  addStem(stem, word) {
    const vector = this.stems.get(stem) ?? this.ofWord(word);
    if (vector) this.stems.set(stem, vector);
  }

  addItem(item, vector) {
    const { numbers } = vector;
    this.items[item.number] = vector;
    if (!this.chapters.has(item.chapter)) this.chapters.set(item.chapter, new Float32Array(DIMENSIONS));
    addTo(this.chapters.get(item.chapter), numbers);
    addTo(this.sum, numbers);
  }

  /** The game's stems that mean something like a word, each with its likeness from 0 to 1. */
  stemsLike(vector) {
    const likenesses = new Map();
    this.stems.forEach((other, stem) => {
      const likeness = vector.agreement(other) > LEAST_AGREEMENT ? dot(vector.numbers, other.numbers) : 0;
      if (likeness > LEAST_ALIKE) likenesses.set(stem, (likeness - LEAST_ALIKE) / (1 - LEAST_ALIKE));
    });
    return likenesses;
  }

  /** Functions that tell how alike a query, its terms, items and chapters are. Rarer terms count for more. */
  compare(terms) {
    const query = new Float32Array(DIMENSIONS);
    for (const { vector, rarity } of terms) if (vector) addTo(query, vector.numbers, rarity);
    unit(query);
    const chapters = new Map();
    this.chapters.forEach((sum, chapter) => chapters.set(chapter, dot(query, sum) / Math.sqrt(dot(sum, sum))));
    const signs = signsOf(query);
    const hasMeaning = query.some(Boolean);
    const alike = (a, b) => (a && b ? dot(a, b) : 0);
    const numbersOf = (item) => this.items[item.number]?.numbers;
    return {
      roughlyOfItem: ({ number }) => (hasMeaning && this.items[number] ? Math.PI * (signs.agreement(this.items[number]) - 0.5) : 0),
      ofItem: (item) => alike(query, numbersOf(item)),
      ofChapter: (item) => chapters.get(item.chapter) ?? 0,
      ofGame: (vector = query) => dot(vector, this.sum) / this.items.length,
      ofTerm: (term) => alike(query, term.vector?.numbers),
      ofTermAndItem: (term, item) => alike(term.vector?.numbers, numbersOf(item)),
      ofItems: (item, other) => alike(numbersOf(item), numbersOf(other)),
    };
  }
}
