// A NestedInteger, as the number or the lists that it stands for.

const MAX_NESTED_LENGTH = 60;

function isNested(value, step) {
  const obj = objectAt(value, step);
  return Boolean(obj?.is_supplied) && obj.name === "NestedInteger";
}

/** It never ends for one that holds itself. */
function* nestedPieces(value, step) {
  if (!isNested(value, step)) return yield scalarText(value);
  const obj = objectAt(value, step);
  const [integer, inner] = [fieldOf(obj, "_integer"), objectAt(fieldOf(obj, "_list"), step)];
  if (integer !== null) return yield scalarText(integer);
  if (!inner) return yield "…";
  yield "[";
  for (const [at, item] of inner.items.entries()) {
    if (at) yield ", ";
    yield* nestedPieces(item, step);
  }
  yield "]";
}

function nestedText(value, step) {
  let text = "";
  for (const piece of nestedPieces(value, step)) {
    if (text.length >= MAX_NESTED_LENGTH) return `${text}…`;
    text += piece;
  }
  return text;
}
