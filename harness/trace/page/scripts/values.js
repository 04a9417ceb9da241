// A value on one line, as Python would write it, with nodes as small chips.

const MAX_INLINE = 12;
const INLINE_DEPTH = 3;
const BRACKETS = { list: "[]", deque: "[]", tuple: "()", set: "{}", dict: "{}", object: "()" };

function scalarText(value) {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "string") return JSON.stringify(value);
  return typeof value === "number" ? String(value) : (value.text ?? "…");
}

/** Strings, with `drawNode(value)` in the place of each node. */
function piecesOf(value, step, depth, drawNode) {
  const obj = objectAt(value, step);
  if (!obj) return [scalarText(value)];
  if (isNode(value, step)) return [drawNode(value)];
  const inner = (item) => piecesOf(item, step, depth - 1, drawNode);
  const entries = entriesOf(obj).slice(0, depth > 0 ? MAX_INLINE : 0);
  const parts = entries.map(([key, item]) => {
    if (obj.kind === "object") return [`${key}=`, inner(item)];
    return obj.kind === "dict" ? [inner(key), ": ", inner(item)] : inner(item);
  });
  if (obj.length > parts.length) parts.push("…");
  const [opening, closing] = BRACKETS[obj.kind];
  const name = obj.kind === "object" ? obj.name : "";
  return [name, opening, parts.map((part, at) => [at ? ", " : "", part]), closing].flat(Infinity);
}

const chipText = (value, step) => nodeText(objectAt(value, step)) || "•";

function textOf(value, step, depth = INLINE_DEPTH) {
  return piecesOf(value, step, depth, (node) => `‹${chipText(node, step)}›`).join("");
}

function inline(value, step) {
  return piecesOf(value, step, INLINE_DEPTH, (node) =>
    html("span", ["chip", isMadeByTheCode(node.ref, step) && "made"], chipText(node, step)),
  );
}

/** Whether this step put another value in a place, or changed the one that is there. */
function hasChanged(before, now, step) {
  if (before === undefined) return true;
  return !same(before, now) || textOf(before, step - 1) !== textOf(now, step);
}
