// Compares words and passages by meaning, with vectors that a language model made when the site was built.

const DIMENSIONS = 128;
const LEVELS = 7;
const NEWLINE = 10;
// Any two words are a little alike.
const LEAST_ALIKE = 0.3;

function dot(a, b) {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += a[at] * b[at];
  return sum;
}

function addTo(sum, vector, weight = 1) {
  for (let at = 0; at < DIMENSIONS; at++) sum[at] += weight * vector[at];
}

function unit(vector) {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < DIMENSIONS; at++) vector[at] /= length;
  return vector;
}

/** A line of words, then a vector for each word, then one for each item. A byte holds two numbers. */
export class VectorFile {
  constructor(buffer) {
    const bytes = new Uint8Array(buffer);
    const end = bytes.indexOf(NEWLINE);
    const words = end ? new TextDecoder().decode(bytes.subarray(0, end)).split(" ") : [];
    this.bytes = bytes.subarray(end + 1);
    this.positions = new Map();
    words.forEach((word, position) => this.positions.set(word, position));
  }

  ofWord(word) {
    return this.positions.has(word) ? this.at(this.positions.get(word)) : null;
  }

  ofItem(position) {
    return this.at(this.positions.size + position);
  }

  at(position) {
    const vector = new Float32Array(DIMENSIONS);
    for (let at = 0; at < DIMENSIONS; at += 2) {
      const byte = this.bytes[(position * DIMENSIONS + at) / 2];
      vector[at] = (byte >> 4) - LEVELS;
      vector[at + 1] = (byte & 15) - LEVELS;
    }
    return unit(vector);
  }
}

/** The vectors of one game's stems, items and chapters. Until they are added, nothing is like anything. */
export class Meanings {
  files = new Set();
  stems = new Map();
  items = new Map();
  chapters = new Map();

  ofWord(word) {
    for (const file of this.files) if (file.positions.has(word)) return file.ofWord(word);
    return null;
  }

  likeness(vector, word) {
    const other = this.ofWord(word);
    return other ? dot(vector, other) : 0;
  }

  addStem(stem, word) {
    const vector = this.stems.get(stem) ?? this.ofWord(word);
    if (vector) this.stems.set(stem, vector);
  }

  addItem(item, vector) {
    this.items.set(item, vector);
    if (!this.chapters.has(item.chapter)) this.chapters.set(item.chapter, new Float32Array(DIMENSIONS));
    addTo(this.chapters.get(item.chapter), vector);
  }

  /** The game's stems that mean something like a word, each with its likeness from 0 to 1. */
  stemsLike(vector) {
    const likenesses = new Map();
    this.stems.forEach((other, stem) => {
      const likeness = dot(vector, other);
      if (likeness > LEAST_ALIKE) likenesses.set(stem, (likeness - LEAST_ALIKE) / (1 - LEAST_ALIKE));
    });
    return likenesses;
  }

  /** Functions that tell how like a query an item is, and its chapter. The query's rarer words count for more. */
  compare(terms) {
    const query = new Float32Array(DIMENSIONS);
    for (const { vector, rarity } of terms) if (vector) addTo(query, vector, rarity);
    unit(query);
    const chapters = new Map();
    this.chapters.forEach((sum, chapter) => chapters.set(chapter, dot(query, sum) / Math.sqrt(dot(sum, sum))));
    return {
      ofItem: (item) => (this.items.has(item) ? dot(query, this.items.get(item)) : 0),
      ofChapter: (item) => chapters.get(item.chapter) ?? 0,
    };
  }
}
