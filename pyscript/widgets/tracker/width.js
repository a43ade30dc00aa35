// Whether the screen has room for a stat block beside the fight.
const host = window.rulewright;
const wide = matchMedia("(min-width: 900px) and (min-height: 481px)");

host.isWide = () => wide.matches;
host.onWidthChange = (handle) => {
  wide.onchange = () => host.later(0, handle);
};
