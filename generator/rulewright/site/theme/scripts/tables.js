// Lets each list of entries sort and filter, and keeps both in the address: ?weapon-sort=-damage&weapon-filter=laser.

import { element } from "./element.js";
import { split, stem } from "./words.js";

const FEWEST_ROWS_TO_FILTER = 3;

const asked = (name) => new URLSearchParams(location.search).get(name) ?? "";

function remember(name, value) {
  const address = new URL(location);
  if (value) address.searchParams.set(name, value);
  else address.searchParams.delete(name);
  history.replaceState(history.state, "", address);
}

/** Numbers sort as numbers, and empty cells come last in either direction. */
function comparing(column, direction) {
  const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });
  const valueOf = (row) => (row.cells[column].dataset.sort ?? row.cells[column].textContent).trim().replace(/^[–—]$/, "");
  return (one, other) => {
    const a = valueOf(one), b = valueOf(other);
    return !a || !b ? !a - !b : direction * (Number.isNaN(a - b) ? collator.compare(a, b) : a - b);
  };
}

function makeSortable(table, rows, name) {
  const headers = [...table.tHead.rows[0].cells];
  const keys = headers.map((header) => header.dataset.field);
  const sort = () => {
    const direction = asked(name).startsWith("-") ? -1 : 1, column = keys.indexOf(asked(name).replace(/^-/, "") || null);
    for (const header of headers) header.removeAttribute("aria-sort");
    headers[column]?.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    table.tBodies[0].append(...(column < 0 ? rows : [...rows].sort(comparing(column, direction))));
  };
  headers.forEach((header, column) => {
    const button = element("button", { type: "button", class: "sort" }, header.textContent), key = keys[column];
    header.replaceChildren(button);
    button.addEventListener("click", () => {
      remember(name, asked(name) === key ? `-${key}` : asked(name) === `-${key}` ? "" : key);
      sort();
    });
  });
  if (asked(name)) sort();
}

const NUMBER = /\d+(?:[.,/]\d+)*/g;
const numbersIn = (text) => (text.match(NUMBER) ?? []).map((number) => number.replaceAll(",", ""));
const hasWord = (text, word) => split(text).some((each) => each.startsWith(word) || stem(each) === stem(word));

function holdsLetters(row, word) {
  const words = split([...row.cells].map((cell) => cell.textContent).join(" "));
  return words.join("").includes(word) || words.map(stem).includes(stem(word));
}

/** A test for each part of a filter. A number is matched whole, and beside a unit or a heading, only in that column. */
function testsOf(typed, table, rows) {
  const terms = typed.trim().split(/\s+/), tests = [], paired = new Set();
  const isNumber = (term) => /^[+−-]?\d+([.,/]\d+)*$/.test(term);
  const headings = [...table.tHead.rows[0].cells].map((header) => header.textContent);
  const measures = (cell, word) => hasWord(headings[cell.cellIndex], word) || (/^\W*\d/.test(cell.textContent) && hasWord(cell.textContent, word));
  const isMeasure = (at) => {
    const [word] = split(terms[at] ?? "");
    return word && !isNumber(terms[at]) && !paired.has(at) && rows.some((row) => [...row.cells].some((cell) => measures(cell, word)));
  };
  terms.forEach((term, at) => {
    if (!isNumber(term)) return;
    const [number] = numbersIn(term), beside = [at - 1, at + 1].find(isMeasure), [word] = split(terms[beside] ?? "");
    paired.add(at).add(beside);
    tests.push((row) => [...row.cells].some((cell) => numbersIn(cell.textContent).includes(number) && (!word || measures(cell, word))));
  });
  const words = split(terms.filter((_, at) => !paired.has(at)).join(" "));
  return [...tests, ...words.map((word) => (row) => holdsLetters(row, word))];
}

function makeFilterable(table, rows, name) {
  const box = element("input", { type: "text", autocapitalize: "off", autocorrect: "off", autocomplete: "off", maxlength: 100 });
  const count = element("span", { "aria-live": "polite" });
  const filter = () => {
    const tests = testsOf(box.value, table, rows);
    for (const row of rows) row.hidden = !tests.every((passes) => passes(row));
    count.textContent = tests.length ? `${rows.filter((row) => !row.hidden).length} of ${rows.length}` : "";
  };
  box.addEventListener("input", () => (filter(), remember(name, box.value.trim())));
  table.parentElement.before(element("div", { class: "filter" }, element("label", {}, "Filter", box), count));
  box.value = asked(name);
  if (box.value) filter();
}

/** An entry that has only a row gets a link to that row, whose preview lists where the entry is used. */
function linkName(row) {
  const name = row.cells[0].firstChild;
  if (!row.id || row.cells[0].querySelector("a")) return;
  const link = element("a", { class: "ref own-row", href: `#${row.id}` });
  if (name.matches?.("button")) {
    link.classList.add("about-row");
    link.setAttribute("aria-label", `About ${name.textContent}`);
    link.append("i");
    name.after(link);
  } else {
    name.replaceWith(link);
    link.append(name);
  }
}

const seen = new Map();
for (const table of document.querySelectorAll("table.entries")) {
  const rows = [...table.tBodies[0].rows], { kind } = table.dataset;
  seen.set(kind, (seen.get(kind) ?? 0) + 1);
  const name = seen.get(kind) > 1 ? `${kind}-${seen.get(kind)}` : kind;
  rows.forEach(linkName);
  if (rows.length > 1) makeSortable(table, rows, `${name}-sort`);
  if (rows.length >= FEWEST_ROWS_TO_FILTER) makeFilterable(table, rows, `${name}-filter`);
}
