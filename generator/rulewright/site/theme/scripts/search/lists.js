// Two small jobs that the index, its vocabulary and the ranking share.

/** The list under a key, which is made if it is missing. */
export const listIn = (map, key) => map.get(key) ?? map.set(key, []).get(key);

export function raise(values, at, value) {
  if (value > values[at]) values[at] = value;
}
