// A table's filters: words typed in a box, chips for a column of choices, and a range for a column of numbers.

import { allAsked, asked, remember } from "./address.js";
import { readCell, readRow, testsOf } from "./cells.js";
import { element } from "./element.js";
import { _ } from "./language.js";

const FEWEST_ROWS_FOR_COLUMNS = 8;
const MOST_CHIPS = 24;
// Laying out a table is most of a keystroke's time, so rows past these follow once the typing pauses.
const ROWS_AT_ONCE = 30;
const PAUSE = 300;

const textOf = (cell) => cell.textContent.trim().replaceAll("\xa0", " ");
const isEmpty = (text) => /^[–—]?$/.test(text);

/** The column's different values, in its own order, as [text, rank]. */
function valuesOf(rows, column) {
  const values = new Map(rows.map(({ cells }) => [textOf(cells[column]), Number(cells[column].dataset.sort)]));
  return [...values].filter(([text]) => !isEmpty(text)).sort((a, b) => a[1] - b[1] || a[0].localeCompare(b[0]));
}

function chipsFilter(header, values, key, changed) {
  const chosen = new Set(allAsked(key).filter((text) => values.some(([known]) => known === text)));
  const chips = values.map(([text]) => element("button", { type: "button", "aria-pressed": String(chosen.has(text)) }, text));
  const show = () => {
    for (const chip of chips) chip.setAttribute("aria-pressed", chosen.has(chip.textContent));
    remember(key, [...chosen]);
  };
  for (const chip of chips) {
    chip.addEventListener("click", () => {
      if (!chosen.delete(chip.textContent)) chosen.add(chip.textContent);
      show();
      changed();
    });
  }
  return {
    control: element("fieldset", { class: "filter-chips" }, element("legend", {}, header.textContent), ...chips),
    isOn: () => chosen.size > 0,
    passes: (row) => chosen.has(textOf(row.cells[header.cellIndex])),
    clear() {
      chosen.clear();
      show();
    },
  };
}

/** The ends are picked from the column's own values, so that 1/8 and 2 gp need no typing. */
function rangeFilter(header, values, key, changed) {
  const labels = new Map(values.map(([text, number]) => [String(number), text]));
  const given = asked(key).split("..");
  const ends = [_("From"), _("To")].map((word, end) => {
    const known = new Map(labels);
    if (Number.isFinite(parseFloat(given[end])) && !known.has(given[end])) known.set(given[end], given[end]);
    const options = [...known].sort((a, b) => a[0] - b[0]).map(([number, text]) => new Option(text, number, false, number === given[end]));
    const select = element("select", {}, new Option(_("Any"), ""), ...options);
    select.addEventListener("change", () => {
      keep();
      changed();
    });
    return { select, label: element("label", {}, word, select) };
  });
  const [low, high] = ends.map(({ select }) => select);
  const isOn = () => Boolean(low.value || high.value);
  const keep = () => remember(key, isOn() ? `${low.value}..${high.value}` : "");
  return {
    control: element("fieldset", { class: "filter-range" }, element("legend", {}, header.textContent), ...ends.map(({ label }) => label)),
    isOn,
    passes(row) {
      const number = parseFloat(row.cells[header.cellIndex].dataset.sort);
      return number >= (low.value || -Infinity) && number <= (high.value || Infinity);
    },
    clear() {
      low.value = "";
      high.value = "";
      keep();
    },
  };
}

function columnFilters(headers, rows, name, changed) {
  if (rows.length < FEWEST_ROWS_FOR_COLUMNS) return [];
  return headers.flatMap((header) => {
    const { filter, field } = header.dataset;
    const values = filter ? valuesOf(rows, header.cellIndex) : [];
    // A field may be called "filter" or "sort" too.
    const key = ["filter", "sort"].includes(field) ? `${name}-${field}-is` : `${name}-${field}`;
    const allAlike = values.length === 1 && rows.every((row) => !isEmpty(textOf(row.cells[header.cellIndex])));
    if (!values.length || allAlike) return [];
    if (filter === "number") return rangeFilter(header, values, key, changed);
    const repeats = filter === "choice" || 2 * values.length <= rows.length;
    return repeats && values.length <= MOST_CHIPS ? chipsFilter(header, values, key, changed) : [];
  });
}

export function makeFilterable(table, rows, name) {
  const headers = [...table.tHead.rows[0].cells];
  const box = element("input", { type: "text", autocapitalize: "off", autocorrect: "off", autocomplete: "off", maxlength: 100 });
  const count = element("span", { "aria-live": "polite" });
  const columns = columnFilters(headers, rows, name, () => apply());
  const isOn = () => Boolean(box.value.trim()) || columns.some((column) => column.isOn());
  let read = null;
  let restTimer = 0;

  const readTable = () => (read ??= { headings: headers.map(readCell), rows: new Map(rows.map((row) => [row, readRow(row)])) });

  function reveal(shown) {
    for (const row of rows) {
      const hidden = !shown.has(row);
      if (row.hidden !== hidden) row.hidden = hidden;
    }
  }

  function matching() {
    const tests = columns.filter((column) => column.isOn()).map((column) => column.passes);
    if (box.value.trim()) {
      const { headings, rows: contents } = readTable();
      tests.push(...testsOf(box.value, headings, [...contents.values()]).map((passes) => (row) => passes(contents.get(row))));
    }
    return [...table.tBodies[0].rows].filter((row) => tests.every((passes) => passes(row)));
  }

  function apply(whileTyping = false) {
    const found = matching();
    clearTimeout(restTimer);
    reveal(new Set(whileTyping ? found.slice(0, ROWS_AT_ONCE) : found));
    if (whileTyping && found.length > ROWS_AT_ONCE) restTimer = setTimeout(reveal, PAUSE, new Set(found));
    count.textContent = isOn() ? _("{count} of {total}", { count: found.length, total: rows.length }) : "";
  }

  /** A link to a row leads there even if the filters leave that row out. */
  function showLinkedRow(hash) {
    const row = rows.find(({ id }) => id && `#${id}` === hash);
    if (!row?.hidden) return;
    box.value = "";
    remember(`${name}-filter`, "");
    for (const column of columns) column.clear();
    apply();
    row.scrollIntoView();
  }

  box.addEventListener("focus", () => setTimeout(readTable));
  box.addEventListener("input", () => {
    apply(true);
    remember(`${name}-filter`, box.value.trim());
  });
  addEventListener("hashchange", () => showLinkedRow(location.hash));
  addEventListener("click", ({ target, defaultPrevented }) => {
    const link = target.closest("a[href]");
    if (!defaultPrevented && link?.pathname === location.pathname) showLinkedRow(link.hash);
  });

  const controls = element("div", { class: "filters" }, element("div", { class: "filter" }, element("label", {}, _("Filter"), box), count));
  if (columns.length) {
    const open = columns.some((column) => column.isOn()) ? "open" : "";
    controls.append(element("details", { class: "by-column", open }, element("summary", {}, _("By column")), ...columns.map(({ control }) => control)));
  }
  table.parentElement.before(controls);
  box.value = asked(`${name}-filter`);
  if (isOn()) apply();
  showLinkedRow(location.hash);
  return { controls, isOn, apply: () => apply() };
}
