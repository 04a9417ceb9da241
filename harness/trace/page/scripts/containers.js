// Draws arrays, strings, grids, sets, dicts, stacks, queues and heaps.
//
// Each takes a variable: its name, its value and `obj`, the object as it was `before` this step,
// the step, and the call whose variables may point into it.

const MAX_GRID_ROWS = 30;
const MAX_GRID_COLUMNS = 30;
const MAX_HEAP_NODES = 31;
const MAX_GRID_CELL_WIDTH = 7;
// A grid of only these is a map, on which the land is tinted.
const MAP_CELLS = [0, 1, "0", "1", false, true];
// Pairs longer than this, as text, get a line each.
const MAX_PAIR_LENGTH = 12;

const nothing = () => html("span", "nothing", "empty");

function leftOut(length, shown) {
  return length > shown && html("span", "end", `and ${(length - shown).toLocaleString("en")} more`);
}

/** The variables that index it in this dimension, by the index or key that they hold as JSON. */
function pointersInto({ name, call, step, obj }, dimension = 0) {
  const found = new Map();
  for (const index of contents.pointers[name]?.[dimension] ?? []) {
    const value = valueAt(call, index, step);
    if (value !== undefined) addTo(found, JSON.stringify(value), index);
  }
  if (dimension === 0 && isSequence(obj)) {
    for (const [target, at] of loopsOver(name, call, step)) addTo(found, String(at), target);
  }
  return (key) => found.get(JSON.stringify(key)) ?? [];
}

const pointedBy = (names) => names.length > 0 && `pointed ${hueOf(names[0])}`;

function slot(content, classes, index, names, end) {
  return html(
    "div",
    "slot",
    html("div", ["cell", ...classes, pointedBy(names)], content),
    html("span", end ? "end" : "index", end || index),
    names.length > 0 && html("div", "tags", names.map(tag)),
  );
}

/** Tags go lower where those of the cell before would touch them. */
function staggerTags(slots) {
  let lane = 0;
  for (const element of slots) {
    const tags = element.querySelector(".tags");
    tags?.style.setProperty("--lane", lane);
    lane = tags && !lane ? tags.children.length : 0;
  }
}

/** The test for whether the item at an index is new, allowing for items taken off the front. */
function changesIn({ obj, before, step }) {
  if (!before) return () => false;
  const lost = before.items.length - obj.items.length;
  const shift = lost > 0 && same(before.items.slice(lost), obj.items) ? lost : 0;
  return (at) => hasChanged(before.items[at + shift], obj.items[at], step);
}

function endName(role, at, length) {
  if (role === "stack") return at === length - 1 && "top";
  if (role === "queue") return at === 0 ? "front" : at === length - 1 && "back";
  return false;
}

function drawArray(variable, role) {
  const { name, obj, step, isText } = variable;
  if (!obj.length) return nothing();
  const [namesAt, isChanged] = [pointersInto(variable), changesIn(variable)];
  const slots = obj.items.map((item, at) => {
    const classes = [
      isChanged(at) && "changed",
      item === false && "blank",
      item === true && "filled",
    ];
    const content = isText ? item : typeof item === "boolean" ? cellText(item) : inline(item, step);
    return slot(content, classes, at, namesAt(at), endName(role, at, obj.length));
  });
  // An index that has run off either end is often the bug.
  const beyond = (at) => namesAt(at).length > 0 && slot("", ["beyond"], at, namesAt(at));
  const isIndexed = contents.pointers[name]?.[0].length > 0 || loopedOver.has(name);
  const rest = leftOut(obj.length, slots.length) || beyond(obj.length);
  const row = html("div", ["cells", isIndexed && "indexed"], beyond(-1), slots, rest);
  staggerTags(row.children);
  return row;
}

function drawHeap(variable) {
  const { obj, step } = variable;
  if (obj.length < 2) return drawArray(variable);
  const isChanged = changesIn(variable);
  const nodes = obj.items.slice(0, MAX_HEAP_NODES).map((item, at) => ({
    text: clipped(textOf(item, step).replaceAll(", ", ","), MAX_PAIR_LENGTH),
    names: [],
    classes: [isChanged(at) && "changed"],
  }));
  const edges = nodes.slice(1).map((to, at) => {
    return { from: nodes[at >> 1], to, field: at % 2 ? "right" : "left" };
  });
  layOutTrees(nodes, edges);
  return [drawDiagram(nodes, edges, 0), drawArray(variable)];
}

function cellText(item, step) {
  if (typeof item === "boolean") return item ? "T" : "F";
  if (typeof item === "string") return item;
  return textOf(item, step, 1).replace(/^(-?)inf$/, "$1∞");
}

/** The rows of a list of equally long lists, if that is what it is. */
function rowsOf(obj, step) {
  const rows = obj.items.map((row) => objectAt(row, step));
  const isRow = (row) => row?.kind === "list" && row.length > 0 && row.length === rows[0].length;
  return obj.kind === "list" && rows.length > 0 && rows.every(isRow) ? rows : null;
}

/** At most `maxLength` indices, around the first that is pointed to. */
function indicesShown(length, maxLength, namesAt) {
  const centre = range(length).find((at) => namesAt(at).length) ?? 0;
  const start = Math.max(0, Math.min(centre - (maxLength >> 1), length - maxLength));
  return range(Math.min(length, maxLength)).map((at) => start + at);
}

/** After `row = table[i]`, what points into `row` points to a column of the table. */
function pointersIntoRows({ obj, call, step }) {
  const lookups = [...variablesAt(call, step)]
    .filter(([, value]) => obj.items.some((row) => row.ref === value?.ref))
    .map(([name, value]) => pointersInto({ name, call, step, obj: objectAt(value, step) }));
  return (column) => lookups.flatMap((namesAt) => namesAt(column));
}

function drawGrid(variable) {
  const { name, obj, before, step } = variable;
  const rows = rowsOf(obj, step);
  const [rowNames, direct] = [pointersInto(variable, 0), pointersInto(variable, 1)];
  const throughRow = pointersIntoRows(variable);
  const columnNames = (c) => [...new Set([...direct(c), ...throughRow(c)])];
  const [rowIndices, columnIndices = []] = contents.pointers[name] ?? [[]];
  const shownRows = indicesShown(rows.length, MAX_GRID_ROWS, rowNames);
  const columns = indicesShown(rows[0].items.length, MAX_GRID_COLUMNS, columnNames);
  const isMap = rows.every((row) => row.items.every((item) => MAP_CELLS.includes(item)));
  const heading = (at, names) => html("th", "", names.map(tag), html("span", "index", at));

  // Indices go in pairs, as `row, col` and `next_row, next_col` do.
  const partnerOf = (row) => columnIndices[rowIndices.indexOf(row)] ?? columnIndices.at(-1);

  function cell(r, c) {
    const item = rows[r].items[c];
    const old = before && objectAt(before.items[r], step - 1)?.items[c];
    const isPaired = (row) => throughRow(c).length > 0 || direct(c).includes(partnerOf(row));
    const classes = [
      "cell",
      [0, "0", false, ".", null].includes(item) && "blank",
      isMap && [true, 1, "1"].includes(item) && "filled",
      before && hasChanged(old, item, step) && "changed",
      pointedBy(rowNames(r).filter(isPaired)),
    ];
    const content = html("div", classes, clipped(cellText(item, step), MAX_GRID_CELL_WIDTH));
    content.title = textOf(item, step);
    return html("td", "", content);
  }

  return html(
    "table",
    ["grid", rowIndices.length > 0 && "indexed"],
    html(
      "tr",
      "",
      html("th"),
      columns.map((c) => heading(c, columnNames(c))),
    ),
    shownRows.map((r) =>
      html(
        "tr",
        "",
        heading(r, rowNames(r)),
        columns.map((c) => cell(r, c)),
      ),
    ),
  );
}

function drawSet({ obj, before, step }) {
  const keyOf = (item, when) => (isNode(item, when) ? item.ref : textOf(item, when));
  const now = new Set(obj.items.map((item) => keyOf(item, step)));
  const old = before ? new Set(before.items.map((item) => keyOf(item, step - 1))) : now;
  const isWhole = obj.length === obj.items.length;
  const gone =
    isWhole && before ? before.items.filter((item) => !now.has(keyOf(item, step - 1))) : [];
  if (!obj.length && !gone.length) return nothing();
  const member = (item, mark) => html("div", ["cell", mark], inline(item, step));
  return html(
    "div",
    "cells members",
    obj.items.map((item) => member(item, !old.has(keyOf(item, step)) && "changed")),
    gone.map((item) => member(item, "gone")),
    leftOut(obj.length, obj.items.length),
  );
}

/** A dict, or a list whose items are too long for a row of cells. */
function drawPairs(variable) {
  const { obj, before, step } = variable;
  if (!obj.length) return nothing();
  const namesAt = pointersInto(variable);
  const old = new Map(entriesOf(before ?? obj).map(([key, item]) => [JSON.stringify(key), item]));
  const pairs = entriesOf(obj).map(([key, item]) => {
    const isChanged = before && hasChanged(old.get(JSON.stringify(key)), item, step);
    const halves = [
      html("span", "key", inline(key, step)),
      html("span", "item", inline(item, step)),
    ];
    const cell = html("div", ["cell", isChanged && "changed", pointedBy(namesAt(key))], halves);
    return html("div", "pair", cell, namesAt(key).map(tag));
  });
  const isTall = obj.items.some((item) => textOf(item, step).length > MAX_PAIR_LENGTH);
  return html("div", ["pairs", isTall && "tall"], pairs, leftOut(obj.length, pairs.length));
}
