// Makes an element's children match the tree that widgets/core/dom.py describes. Text only ever becomes text nodes.
const SVG = "http://www.w3.org/2000/svg";
const EVENTS = ["click", "change", "input", "submit"];
let eventTarget = null;

function setAttributes(element, wanted) {
  const before = element.drawn?.a ?? {};
  for (const name in before) if (!(name in wanted)) element.removeAttribute(name.replaceAll("_", "-"));
  for (const name in wanted) {
    const value = wanted[name];
    if (name === "checked") element.checked = value;
    else if (name === "value" && element.matches("input, select, textarea")) {
      const beingTyped = element === document.activeElement && element !== eventTarget && value === before.value;
      if (!beingTyped && element.value !== String(value)) element.value = value;
    } else if (value !== before[name] && name !== "key" && !EVENTS.includes(name)) {
      const attribute = name.replaceAll("_", "-");
      if (value === null || (value === false && !name.startsWith("aria"))) element.removeAttribute(attribute);
      else element.setAttribute(attribute, value === true && !name.startsWith("aria") ? "" : value);
    }
  }
}

const keyOf = (element) => element.drawn?.a.key ?? (element.id || undefined);

// Elements are reused in order and never moved, so focus, scrolling and half-typed text survive a redraw.
function findMatch(cursor, node) {
  if (typeof node !== "object") return cursor?.nodeType === Node.TEXT_NODE ? cursor : null;
  const key = node.a.key ?? node.a.id;
  const hasTag = (element) => element.drawn?.t === node.t || element.localName === node.t.split(".")[0];
  const fits = (element) => hasTag(element) && keyOf(element) === key;
  if (key === undefined) return cursor && fits(cursor) ? cursor : null;
  while (cursor && !fits(cursor)) cursor = cursor.nextSibling;
  return cursor;
}

function create(parent, node) {
  if (typeof node !== "object") return document.createTextNode("");
  const tag = node.t.split(".")[0];
  const element = document.createElementNS(tag === "svg" ? SVG : parent.namespaceURI, tag);
  if (tag === "button") element.type = "button";
  return element;
}

function patch(parent, children) {
  let cursor = parent.firstChild;
  const dropUntil = (kept) => {
    while (cursor !== kept) {
      const dropped = cursor;
      cursor = cursor.nextSibling;
      dropped.remove();
    }
  };
  for (const node of children.some(Array.isArray) ? children.flat(Infinity) : children) {
    if (node === null || node === "") continue;
    let element = findMatch(cursor, node);
    if (element) {
      dropUntil(element);
      cursor = element.nextSibling;
    } else element = parent.insertBefore(create(parent, node), cursor);
    if (typeof node !== "object") {
      if (element.data !== String(node)) element.data = node;
      continue;
    }
    if (node.t !== element.drawn?.t) element.setAttribute("class", node.t.split(".").slice(1).join(" "));
    patch(element, node.c);
    setAttributes(element, node.a);
    element.drawn = node;
  }
  dropUntil(null);
}

function textOf(field) {
  if (field.type !== "checkbox") return field.value;
  return field.checked ? "true" : "";
}

// One listener for each kind of event serves a whole view, so drawing creates no references between the two languages.
function watch(selector, handle) {
  const view = document.querySelector(selector);
  let patching = false;
  for (const kind of EVENTS) {
    view.addEventListener(kind, (event) => {
      let element = event.target;
      while (element && element !== view && element.drawn?.a[kind] === undefined) element = element.parentNode;
      if (!element || element === view || patching) return;
      if (kind === "submit") {
        event.preventDefault();
        // A phone's keyboard would cover the result.
        if (document.activeElement.matches("input") && matchMedia("(pointer: coarse)").matches) document.activeElement.blur();
      }
      eventTarget = element;
      guarded(() => handle(element.drawn.a[kind], kind === "click" || kind === "submit" ? null : textOf(element)));
      eventTarget = null;
    });
  }
  view.addEventListener("focusin", ({ target }) => target.matches(".stepper input, input[readonly]") && target.select());
  // Removing a focused field fires its change event, whose handler belongs to the last drawing.
  view.show = (tree) => {
    patching = true;
    try {
      patch(view, JSON.parse(tree));
    } finally {
      patching = false;
    }
    afterDrawing();
  };
}
