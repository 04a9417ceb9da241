// Makes elements. Text only ever goes in as text nodes, so it is never read as markup.

const byId = (id) => document.getElementById(id);
const contents = JSON.parse(byId("contents").textContent);

/** `classes` is a string, or a list in which whatever is false is left out. */
function filled(element, classes, children) {
  const names = [classes].flat().filter(Boolean).join(" ");
  if (names) element.setAttribute("class", names);
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

function html(tag, classes, ...children) {
  return filled(document.createElement(tag), classes, children);
}

function svg(tag, classes, attributes, ...children) {
  const element = document.createElementNS(byId("depths").namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return filled(element, classes, children);
}

function refill(element, ...children) {
  element.replaceChildren();
  filled(element, "", children);
}

const range = (length) => Array.from({ length }, (_, index) => index);
const formatted = (count) => count.toLocaleString("en");
const counted = (count, noun) => `${formatted(count)} ${noun}${count === 1 ? "" : "s"}`;
const clipped = (text, maxLength) =>
  text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;

function addTo(lists, key, item) {
  if (!lists.has(key)) lists.set(key, []);
  lists.get(key).push(item);
}

function once(compute) {
  let result;
  return () => (result ??= compute());
}

const HUES = 6;
const hues = new Map();

function hueOf(name) {
  if (!hues.has(name)) hues.set(name, `hue-${hues.size % HUES}`);
  return hues.get(name);
}

const tag = (name) => html("span", ["tag", hueOf(name.replace(/[+-]\d+$/, ""))], name);

/** Scrolls only the panel, and only if the row is not well inside it. */
function keepInView(panel, row) {
  if (!row) return;
  const top = row.offsetTop - panel.scrollTop;
  const margin = Math.min(row.offsetHeight, panel.clientHeight / 4);
  if (top < margin || top + row.offsetHeight > panel.clientHeight - margin) {
    panel.scrollTop = row.offsetTop - (panel.clientHeight - row.offsetHeight) / 2;
  }
}

/** A panel of buttons is one stop for Tab, and the up and down arrows move within it. */
function moveByArrows(panel, selector = "button:enabled") {
  panel.addEventListener("keydown", (event) => {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!by) return;
    const buttons = [...panel.querySelectorAll(selector)];
    buttons[buttons.indexOf(document.activeElement) + by]?.focus();
    event.preventDefault();
  });
}
