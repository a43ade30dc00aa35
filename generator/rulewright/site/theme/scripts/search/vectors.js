// Reads the vectors that a language model made when the site was built, and does their arithmetic.

export const DIMENSIONS = 384;
// A vector is stored as the signs of all its numbers, and then as each bit of their sizes, lowest first.
const PLANE = DIMENSIONS / 32;
const BITS = { word: 2, item: 4 };
const NEWLINE = 10;

export function dot(a, b) {
  let sum = 0;
  for (let at = 0; at < DIMENSIONS; at++) sum += a[at] * b[at];
  return sum;
}

export function addTo(sum, vector, weight = 1) {
  for (let at = 0; at < DIMENSIONS; at++) sum[at] += weight * vector[at];
}

export function unit(vector) {
  const length = Math.sqrt(dot(vector, vector)) || 1;
  for (let at = 0; at < DIMENSIONS; at++) vector[at] /= length;
  return vector;
}

/** One word's or item's vector, which is unpacked only when its `numbers` are needed. */
class Vector {
  #numbers = null;

  constructor(planes, start, bits) {
    Object.assign(this, { planes, start, bits });
  }

  get numbers() {
    return (this.#numbers ??= this.unpacked());
  }

  unpacked() {
    const { planes, start, bits } = this;
    const numbers = new Float32Array(DIMENSIONS);
    for (let at = 0; at < DIMENSIONS; at++) {
      const place = start + (at >> 5);
      let size = 0.5;
      for (let bit = 1; bit < bits; bit++) size += ((planes[place + bit * PLANE] >> at) & 1) << (bit - 1);
      numbers[at] = (planes[place] >> at) & 1 ? -size : size;
    }
    return unit(numbers);
  }

  /** The share of their numbers that have the same sign, which is a quick guess at how alike they are. */
  agreement(other) {
    let differing = 0;
    for (let at = 0; at < PLANE; at++) {
      let bits = this.planes[this.start + at] ^ other.planes[other.start + at];
      // The usual way to count the bits that are set.
      bits -= (bits >> 1) & 0x55555555;
      bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
      differing += Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
    }
    return 1 - differing / DIMENSIONS;
  }
}

/** Only the signs of these numbers, for `agreement`. */
export function signsOf(numbers) {
  const planes = new Int32Array(PLANE);
  numbers.forEach((number, at) => (planes[at >> 5] |= (number < 0) << at));
  return new Vector(planes, 0, 1);
}

/** A line of words, then a vector for each word, then one for each item. */
export class VectorFile {
  constructor(buffer) {
    const end = new Uint8Array(buffer).indexOf(NEWLINE);
    const words = end ? new TextDecoder().decode(buffer.slice(0, end)).split(" ") : [];
    this.planes = new Int32Array(buffer.slice(end + 1));
    this.positions = new Map();
    words.forEach((word, position) => this.positions.set(word, position));
  }

  ofWord(word) {
    return new Vector(this.planes, this.positions.get(word) * BITS.word * PLANE, BITS.word);
  }

  ofItem(position) {
    return new Vector(this.planes, (this.positions.size * BITS.word + position * BITS.item) * PLANE, BITS.item);
  }
}
