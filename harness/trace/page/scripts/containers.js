// Draws arrays, strings, sets, dicts, stacks, queues and heaps.
//
// Each takes a variable: its name, its value and `obj`, the object as it was `before` this step,
// the step, the call whose variables may point into it, and how to find its last write.

// A container with more is drawn in parts: its two ends, and around whatever is marked.
const MAX_CELLS = 100;
const CELLS_AROUND = 6;
const MAX_HEAP_NODES = 31;
// Pairs longer than this, as text, get a line each.
const MAX_PAIR_LENGTH = 12;

const nothing = () => html("span", "nothing", "empty");
const leftOut = (count) => count > 0 && html("span", "left-out", `… ${formatted(count)} more`);

/** The positions to draw. Those of `marked` that come first are the surest to be among them. */
function positionsShown(length, maxLength, marked, wholeLength = length) {
  if (length <= maxLength) return range(length);
  // The last item that was recorded may not be the last that there is.
  const ends = length === wholeLength ? [0, length - 1] : [0];
  const shown = new Set(ends);
  for (const centre of [...marked, ...ends]) {
    const around = range(2 * CELLS_AROUND + 1).map((at) => centre - CELLS_AROUND + at);
    if (shown.size >= maxLength) break;
    for (const at of around) if (at >= 0 && at < length) shown.add(at);
  }
  return [...shown].sort((one, other) => one - other);
}

/** Draws those positions, and says how many are left out between them and after them. */
function withGaps(positions, length, draw, drawGap = leftOut) {
  const drawn = positions.map((at, index) => [
    drawGap(at - (positions[index - 1] ?? -1) - 1),
    draw(at),
  ]);
  return [drawn, drawGap(length - 1 - (positions.at(-1) ?? -1))];
}

/** The test for whether this step put a new item at a position. */
function changesIn({ obj, before, step }) {
  if (!before) return () => false;
  if (obj.keys) {
    const old = new Map(entriesOf(before).map(([key, item]) => [keyOf(key, step), item]));
    return (at) => hasChanged(old.get(keyOf(obj.keys[at], step)), obj.items[at], step);
  }
  const earlier = before === obj ? (at) => at : indexBefore(before, obj);
  return (at) => hasChanged(before.items[earlier(at)], obj.items[at], step);
}

function cell(variable, at, classes, ...content) {
  const { value, step } = variable;
  const find = value.ref >= 0 ? () => lastWriteOfItem(value, at, step) : variable.findLastWrite;
  return leadingBack(html("div", ["cell", ...classes], content), find);
}

function slot(content, index, names, end) {
  return html(
    "div",
    "slot",
    content,
    html("span", "index", index, end && html("span", "end", end)),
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

function endName(role, at, length) {
  if (role === "stack") return at === length - 1 && "top";
  if (role === "queue" || role === "deque") return at === 0 ? "front" : at === length - 1 && "back";
  return false;
}

function cellText(item, step) {
  if (typeof item === "boolean") return item ? "T" : "F";
  if (typeof item === "string") return item;
  return textOf(item, step, 1).replace(/^(-?)inf$/, "$1∞");
}

/** An index that has run off either end is often the bug, so it has a slot of its own. */
function slotsBeyond(marks, isBeyond) {
  const indices = [...new Set(marks.indices)].filter(isBeyond).sort((one, other) => one - other);
  return indices.map((at) => {
    const ring = marks.ringAt(at) === "missing" && "missing";
    return slot(html("div", ["cell", "beyond", ring]), at, marks.tagsAt(at));
  });
}

function drawArray(variable, role) {
  const { obj, step, isText } = variable;
  const [marks, isChanged] = [new Marks(variable).withExpressions(step), changesIn(variable)];
  const changed = range(obj.items.length).filter(isChanged);
  const positions = positionsShown(
    obj.items.length,
    MAX_CELLS,
    [...changed, ...marks.indices],
    obj.length,
  );
  const slots = withGaps(positions, obj.length, (at) => {
    const item = obj.items[at];
    const tint = (item === true && "filled") || (item === false && "blank");
    const classes = [isChanged(at) && "changed", marks.ringAt(at), tint];
    const content = isText || typeof item === "boolean" ? cellText(item) : inline(item, step);
    const end = endName(role, at, obj.length);
    return slot(cell(variable, at, classes, content), at, marks.tagsAt(at), end);
  });
  const row = html(
    "div",
    ["cells", isIndexed(variable) && "indexed"],
    slotsBeyond(marks, (at) => at < 0),
    obj.length ? slots : nothing(),
    slotsBeyond(marks, (at) => at >= obj.length),
  );
  staggerTags(row.children);
  return row;
}

/** Below 0 if `one` is the less. It is 0 too for what only Python could compare. */
function compared(one, other, step) {
  const [left, right] = [objectAt(one, step), objectAt(other, step)];
  if (isSequence(left) && isSequence(right)) {
    const at = left.items.findIndex(
      (item, at) => keyOf(item, step) !== keyOf(right.items[at], step),
    );
    return at < 0 ? 0 : compared(left.items[at], right.items[at], step);
  }
  const plain = (value) => (value?.text ? Number(value.text.replace("inf", "Infinity")) : value);
  const [a, b] = [plain(one), plain(other)];
  return typeof a === typeof b && typeof a !== "object" ? Number(a > b) - Number(a < b) : 0;
}

function isInHeapOrder({ items }, role, step) {
  const sign = role === "heap" ? 1 : -1;
  return items.slice(1).every((item, at) => sign * compared(items[at >> 1], item, step) <= 0);
}

function drawHeap(variable) {
  const { value, obj, step } = variable;
  if (obj.length < 2) return drawArray(variable);
  const isChanged = changesIn(variable);
  const nodes = obj.items.slice(0, MAX_HEAP_NODES).map((item, at) => ({
    id: at,
    text: clipped(textOf(item, step).replaceAll(", ", ","), MAX_PAIR_LENGTH),
    names: [],
    classes: [isChanged(at) && "changed"],
    findLastWrite: () => lastWriteOfItem(value, at, step),
  }));
  const edges = nodes
    .slice(1)
    .map((to, at) => ({ from: nodes[at >> 1], to, side: at % 2 ? 1 : -1 }));
  layOutTrees(nodes, edges);
  return [drawDiagram(nodes, edges, 0), drawArray(variable)];
}

function drawSet(variable) {
  const { obj, before, step } = variable;
  const keys = obj.items.map((item) => keyOf(item, step));
  const now = new Set(keys);
  const isComparable = before && [obj, before].every((set) => set.length === set.items.length);
  const old = isComparable ? new Set(before.items.map((item) => keyOf(item, step))) : now;
  const gone = isComparable ? before.items.filter((item) => !now.has(keyOf(item, step))) : [];
  if (!obj.length && !gone.length) return nothing();
  const marks = new Marks(variable);
  const classesAt = (at) => [!old.has(keys[at]) && "changed", marks.ringAt(keys[at])];
  const marked = range(keys.length).filter((at) => classesAt(at).some(Boolean));
  return html(
    "div",
    "cells members",
    withGaps(positionsShown(keys.length, MAX_CELLS, marked, obj.length), obj.length, (at) =>
      cell(variable, at, classesAt(at), inline(obj.items[at], step)),
    ),
    gone.slice(0, MAX_CELLS).map((item) => html("div", "cell gone", inline(item, step))),
  );
}

/** A dict, or a list whose items are too long for a row of cells. */
function drawPairs(variable) {
  const { obj, step } = variable;
  if (!obj.length) return nothing();
  const [marks, isChanged] = [new Marks(variable).withExpressions(step), changesIn(variable)];
  const entries = entriesOf(obj);
  const keys = entries.map(([key]) => keyOf(key, step));
  const isMarked = (at) => isChanged(at) || marks.ringAt(keys[at]) || marks.tagsAt(keys[at]).length;
  const positions = positionsShown(
    keys.length,
    MAX_CELLS,
    range(keys.length).filter(isMarked),
    obj.length,
  );
  const pairs = withGaps(positions, obj.length, (at) => {
    const [key, item] = entries[at];
    const halves = [
      html("span", "key", inline(key, step)),
      html("span", "item", inline(item, step)),
    ];
    const classes = [isChanged(at) && "changed", marks.ringAt(keys[at])];
    return html(
      "div",
      "pair",
      cell(variable, at, classes, halves),
      marks.tagsAt(keys[at]).map(tag),
    );
  });
  const isTall = positions.some((at) => textOf(obj.items[at], step).length > MAX_PAIR_LENGTH);
  return html("div", ["pairs", isTall && "tall"], pairs);
}
