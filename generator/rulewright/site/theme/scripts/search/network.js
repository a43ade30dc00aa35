// A small neural network that scores hits by their evidence. It knows no words, only how to weigh that evidence.

import { LAYERS } from "./weights.js";

/** Each row of a layer is a bias, and then a weight for each input. */
function through(layer, inputs) {
  return layer.map((row) => {
    let sum = row[0];
    for (let at = 0; at < inputs.length; at++) sum += row[at + 1] * inputs[at];
    return sum;
  });
}

const positive = (values) => values.map((value) => Math.max(0, value));

/** How much of the query each term is worth. */
function importances(terms) {
  const sizes = terms.map((term) => Math.exp(through(LAYERS.importance, through(LAYERS.term, term).map(Math.tanh))[0]));
  const total = sizes.reduce((sum, size) => sum + size, 0);
  return sizes.map((size) => size / total);
}

export function networkScores({ terms, hits, matches }) {
  const shares = importances(terms);
  return hits.map((hit, place) => {
    const averages = [];
    matches[place].forEach((match, at) => {
      const judged = match.concat(positive(through(LAYERS.match, match.concat(terms[at]))));
      judged.forEach((value, position) => (averages[position] = (averages[position] ?? 0) + shares[at] * value));
    });
    const inputs = averages.concat(hit);
    return through(LAYERS.score, inputs.concat(positive(through(LAYERS.hit, inputs))))[0];
  });
}
