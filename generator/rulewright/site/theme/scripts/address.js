// The settings that a page keeps in its address, after the "?".

export const allAsked = (name) => new URLSearchParams(location.search).getAll(name);
export const asked = (name) => allAsked(name)[0] ?? "";

/** Keep one value, or a list of them. An empty one is left out. */
export function remember(name, values) {
  const address = new URL(location);
  address.searchParams.delete(name);
  for (const value of [values].flat()) if (value) address.searchParams.append(name, value);
  history.replaceState(history.state, "", address);
}
