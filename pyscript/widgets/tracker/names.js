// Finds opponents by name, since MicroPython knows no accents.
const withoutAccents = (text) => text.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "");

// Gives the places of the names that hold every word typed. Those that begin with it come first.
window.rulewright.findNames = (names, typed) => {
  const sought = withoutAccents(typed).trim();
  const words = sought.split(/\s+/);
  const first = [];
  const others = [];
  for (const [place, name] of withoutAccents(names).split("\x1f").entries()) {
    if (!words.every((word) => name.includes(word))) continue;
    if (name.startsWith(sought)) first.push(place);
    else others.push(place);
  }
  return [...first, ...others].join(" ");
};
