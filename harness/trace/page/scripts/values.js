// A value on one line, as Python would write it, with nodes and NestedIntegers as small chips.

const MAX_INLINE = 12;
const INLINE_DEPTH = 3;
const RAW = { items: 3000, depth: 8 };
const BRACKETS = { list: "[]", deque: "[]", tuple: "()", set: "{}", dict: "{}", object: "()" };

function scalarText(value) {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "number" ? String(value) : (value?.text ?? "…");
}

/** Strings, with `style.node(value)` in the place of each node. `style.take` rations the items. */
function piecesOf(value, step, depth, style) {
  const obj = objectAt(value, step);
  if (!obj) return [scalarText(value)];
  return isChip(value, step) ? [style.node(value)] : contentsOf(obj, step, depth, style);
}

function contentsOf(obj, step, depth, style) {
  if (obj.kind === "set" && !obj.length) return ["set()"];
  const inner = (item) => piecesOf(item, step, depth - 1, style);
  const shown = depth > 0 ? (style.take?.(obj.items.length) ?? MAX_INLINE) : 0;
  const parts = obj.items.slice(0, shown).map((item, at) => {
    if (obj.kind === "object") return [`${obj.keys[at]}=`, inner(item)];
    return obj.kind === "dict" ? [inner(obj.keys[at]), ": ", inner(item)] : inner(item);
  });
  if (obj.length > parts.length) parts.push("…");
  const [opening, closing] = BRACKETS[obj.kind];
  const name = obj.kind === "object" ? obj.name : "";
  const comma = obj.kind === "tuple" && obj.length === 1 && shown ? "," : "";
  const items = parts.map((part, at) => [at ? ", " : "", part]);
  return [name, opening, items, comma, closing].flat(Infinity);
}

const isChip = (value, step) => isNode(value, step) || isNested(value, step);
const chipText = (value, step) =>
  isNested(value, step) ? nestedText(value, step) : nodeText(value, step) || "•";
const withChipTexts = (step) => ({ node: (node) => `‹${chipText(node, step)}›` });

function textOf(value, step, depth = INLINE_DEPTH) {
  return piecesOf(value, step, depth, withChipTexts(step)).join("");
}

function inline(value, step) {
  const chip = (node) =>
    html("span", ["chip", isMadeByTheCode(node.ref, step) && "made"], chipText(node, step));
  return piecesOf(value, step, INLINE_DEPTH, { node: chip });
}

/** All of it, even if it is a node. `node` names those that it leads to. */
function rawText(value, step, node = withChipTexts(step).node) {
  let room = RAW.items;
  function take(wanted) {
    const given = Math.min(wanted, room);
    room -= given;
    return given;
  }
  const obj = objectAt(value, step);
  return obj ? contentsOf(obj, step, RAW.depth, { node, take }).join("") : scalarText(value);
}

/** What a dict would take for the same key: a tuple by what it holds, an object by identity. */
function keyOf(value, step) {
  const obj = objectAt(value, step);
  if (obj?.kind !== "tuple" && obj?.name !== "frozenset") return JSON.stringify(value);
  return `(${obj.items.map((item) => keyOf(item, step))})`;
}

/** Whether this step changed the container itself, or one inside it. */
function isAltered(value, step, depth = INLINE_DEPTH) {
  if (!events[step].objects) return false;
  const [before, now] = [objectAt(value, step - 1), objectAt(value, step)];
  if (!before || !now || !depth) return false;
  if (isChip(value, step)) return chipText(value, step - 1) !== chipText(value, step);
  return (
    before !== now || now.items.some((item) => item?.ref >= 0 && isAltered(item, step, depth - 1))
  );
}

/** Whether this step put another value in a place, or changed the one that is there. */
function hasChanged(before, now, step) {
  return (
    before === undefined || keyOf(before, step - 1) !== keyOf(now, step) || isAltered(now, step)
  );
}

/** Maps an index of a sequence to the one that its item had before. A queue's items all move. */
function indexBefore(before, now) {
  const lost = before.items.length - now.items.length;
  let start = 0;
  while (start < now.items.length && same(before.items[start], now.items[start])) start += 1;
  const rest = start + Math.max(0, -lost);
  const isShifted = lost && same(before.items.slice(rest + lost), now.items.slice(rest));
  if (!isShifted) return (at) => at;
  return (at) => (at < start ? at : at < rest ? undefined : at + lost);
}
