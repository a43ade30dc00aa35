// On a page outside the theme: follows the reader's choice of light or dark, or else the system's.
const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.onchange = () => {
  const scheme = rulewright.read("scheme");
  const dark = scheme ? scheme === "dark" : darkness.matches;
  document.body.dataset.mdColorScheme = dark ? "slate" : "default";
};
darkness.onchange();
