// Reads the cells of a table of entries, and tests them against what a reader types in its filter.

import { split, stem } from "./search/bundle.js";

const NUMBER = /\d+(?:[.,/]\d+)*/g;
const numbersIn = (text) => (text.match(NUMBER) ?? []).map((number) => number.replaceAll(",", ""));
const isNumber = (term) => /^[+−-]?\d+([.,/]\d+)*$/.test(term);

/** The number that a text starts with, such as 1,500 or 1/8, or else NaN. The 2 of 2d6 is not one. */
export function numberIn(text) {
  const [, digits, below] = text.replace("−", "-").match(/^([-+]?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?(?:e[-+]?\d+)?)(?:\/(\d+))?(?![\dd.,])/) ?? [];
  return digits ? Number(digits.replaceAll(",", "")) / Number(below ?? 1) : NaN;
}

/** What is compared of a cell or a heading. A table works this out once, and not at each keystroke. */
export function readCell({ textContent: text }) {
  const words = split(text);
  return { words, stems: words.map(stem), numbers: numbersIn(text), isAmount: /^\W*\d/.test(text) };
}

export function readRow(row) {
  const cells = [...row.cells].map(readCell);
  return { cells, letters: cells.flatMap((cell) => cell.words).join(""), stems: cells.flatMap((cell) => cell.stems) };
}

const hasWord = (cell, word) => cell.words.some((each) => each.startsWith(word)) || cell.stems.includes(stem(word));

/** A test for each part of a filter. A number is matched whole, and beside a unit or a heading, only in that column. */
export function testsOf(typed, headings, rows) {
  const terms = typed.trim().split(/\s+/);
  const tests = [];
  const paired = new Set();
  const measures = (cell, column, word) => hasWord(headings[column], word) || (cell.isAmount && hasWord(cell, word));
  const isMeasure = (at) => {
    const [word] = split(terms[at] ?? "");
    if (!word || isNumber(terms[at]) || paired.has(at)) return false;
    return rows.some((row) => row.cells.some((cell, column) => measures(cell, column, word)));
  };
  terms.forEach((term, at) => {
    if (!isNumber(term)) return;
    const [number] = numbersIn(term);
    const beside = [at - 1, at + 1].find(isMeasure);
    const [word] = split(terms[beside] ?? "");
    paired.add(at).add(beside);
    tests.push((row) => row.cells.some((cell, column) => cell.numbers.includes(number) && (!word || measures(cell, column, word))));
  });
  const words = split(terms.filter((term, at) => !paired.has(at)).join(" "));
  return [...tests, ...words.map((word) => (row) => row.letters.includes(word) || row.stems.includes(stem(word)))];
}
