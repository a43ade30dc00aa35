// Lets each list of entries sort and filter, and keeps both in the address: ?weapon-sort=-damage&weapon-filter=laser.

import { asked, remember } from "./address.js";
import { numberIn } from "./cells.js";
import { element } from "./element.js";
import { makeFilterable } from "./filters.js";
import { _ } from "./language.js";

const FEWEST_ROWS_TO_FILTER = 3;

/** Numbers sort as numbers, and empty cells come last in either direction. */
function sorted(rows, column, direction) {
  const collator = new Intl.Collator(document.documentElement.lang || "en", { numeric: true, sensitivity: "base" });
  const keyed = rows.map((row) => {
    const cell = row.cells[column];
    const text = (cell.dataset.sort ?? cell.textContent).trim().replace(/^[–—]$/, "");
    return { row, text, number: column ? numberIn(text) : NaN };
  });
  const order = (a, b) => (Number.isNaN(a.number - b.number) ? 0 : a.number - b.number) || collator.compare(a.text, b.text);
  const filled = keyed.filter(({ text }) => text).sort((a, b) => direction * order(a, b));
  const empty = keyed.filter(({ text }) => !text);
  return [...filled, ...empty].map(({ row }) => row);
}

function makeSortable(table, rows, name, changed) {
  const headers = [...table.tHead.rows[0].cells];
  const keys = headers.map((header) => header.dataset.field);
  const sort = () => {
    const direction = asked(name).startsWith("-") ? -1 : 1;
    const column = keys.indexOf(asked(name).replace(/^-/, "") || null);
    for (const header of headers) header.removeAttribute("aria-sort");
    headers[column]?.setAttribute("aria-sort", direction > 0 ? "ascending" : "descending");
    table.tBodies[0].append(...(column < 0 ? rows : sorted(rows, column, direction)));
    changed?.();
  };
  headers.forEach((header, column) => {
    const button = element("button", { type: "button", class: "sort" }, header.textContent);
    const key = keys[column];
    header.replaceChildren(button);
    button.addEventListener("click", () => {
      // Each tap goes on to the next of: ascending, descending, and the book's own order.
      const orders = [key, `-${key}`, ""];
      remember(name, orders[(orders.indexOf(asked(name)) + 1) % orders.length]);
      sort();
    });
  });
  if (asked(name)) sort();
}

/** An entry that has only a row gets a link to that row, whose preview lists where the entry is used. */
function linkName(row) {
  const name = row.cells[0].firstChild;
  if (!row.id || row.cells[0].querySelector("a")) return;
  const link = element("a", { class: "ref own-row", href: `#${row.id}` });
  if (name.matches?.("button")) {
    link.classList.add("about-row");
    link.setAttribute("aria-label", _("About {name}", { name: name.textContent }));
    link.append("i");
    name.after(link);
  } else {
    name.replaceWith(link);
    link.append(name);
  }
}

const seen = new Map();
let shared = null;
for (const table of document.querySelectorAll("table.entries")) {
  const rows = [...table.tBodies[0].rows];
  const { kind } = table.dataset;
  seen.set(kind, (seen.get(kind) ?? 0) + 1);
  const name = seen.get(kind) > 1 ? `${kind}-${seen.get(kind)}` : kind;
  rows.forEach(linkName);
  const filter = rows.length >= FEWEST_ROWS_TO_FILTER ? makeFilterable(table, rows, name) : null;
  if (rows.length > 1) makeSortable(table, rows, `${name}-sort`, filter?.apply);
  if (filter?.isOn() || asked(`${name}-sort`)) shared ??= filter?.controls ?? table;
}

// Whoever is sent a filtered table should see it. After a reload or Back, the browser keeps the reader's own place.
const arrived = performance.getEntriesByType("navigation")[0]?.type === "navigate";
if (shared && arrived && !location.hash) shared.scrollIntoView();
