// On a page of the rules: shows the wording for this phone's own table options. pages/chapters/variants.py writes the markup.
const pageGame = document.currentScript.dataset.game;
const siteOptions = settings.options[pageGame] ?? {};
// What is worked out when the site is built may follow any option, unless it names some.
const FIXED = "[data-varies], .table-frame:has(table.odds, table.options)";
let notes = [];

function ownChoices(game) {
  const options = settings.options[game] ?? {};
  const differs = ([name, choice]) => options[name]?.labels[choice] && choice !== options[name].chosen;
  return attempt(() => new Map(JSON.parse(host.read(`options:${game}`)).rows.filter(differs)), new Map());
}

/** In words, this phone's choices for those of the named options on which it differs from the site. */
function ownRules(game, names) {
  const own = ownChoices(game);
  return names.filter((name) => own.has(name)).map((name) => settings.options[game][name].labels[own.get(name)]).join(" · ");
}

function followOptions() {
  const own = ownChoices(pageGame);
  if (!own.size && !notes.length) return;
  for (const note of notes) note.remove();
  notes = [];
  const addNote = (opening, names, place) => {
    const rules = ownRules(pageGame, names);
    if (!rules) return;
    const note = Object.assign(document.createElement("a"), { className: "rw-option", textContent: `${opening} · ${rules}` });
    note.href = new URL(`roll/#${pageGame}/options`, root);
    place(note);
    notes.push(note);
    addStyles(settings.styles);
  };

  const changed = new Map();
  for (const variant of document.querySelectorAll("[data-if]")) {
    const conditions = variant.dataset.if.split(" ").map((condition) => condition.split(/[=,]/));
    variant.hidden = !conditions.every(([name, ...choices]) => choices.includes(own.get(name) ?? siteOptions[name].chosen));
    const block = variant.closest("p, li, dd, th, td, div, section");
    changed.set(block, new Set([...(changed.get(block) ?? []), ...conditions.map(([name]) => name)]));
  }
  for (const [block, names] of changed) {
    const showsSomething = block.querySelector(":scope > :not([hidden])") || block.matches("[data-if]");
    if (showsSomething) addNote(_("Your table’s rule"), [...names], (note) => block.append(note));
  }
  for (const fixed of document.querySelectorAll(FIXED)) {
    const names = fixed.dataset.varies?.split(" ") ?? [...own.keys()];
    if (fixed.matches("div[hidden]")) {
      const underTitle = (note) => document.querySelector("h1")?.after(note);
      addNote(_("Parts of this page do not follow your table’s rule"), names, underTitle);
    } else {
      addNote(_("Not adjusted for your table’s rule"), names, (note) => fixed.after(note));
    }
  }
}

window.rulewright.ownRules = ownRules;
followOptions();
host.onStorage((name) => (!name || name.startsWith("options:")) && followOptions());
