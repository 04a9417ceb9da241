// The board of a search for queens, read from whichever way the code keeps them.

const side = contents.board;
const CROWN = "M3 7l4.5 5L12 4l4.5 8L21 7l-2 11H5zM5 19.5h14V22H5z";
const ROW_NAMES = ["row", "r", "i", "depth", "level", "k"];
const COLUMN_NAMES = ["col", "column", "c", "j"];
const TAKEN_COLUMNS = /^(self\.)?\w*(cols|columns|col_?(set|mask|used|taken)|used|taken|\bcol)$/i;
const DIAGONALS = /diag|down|up|pos_?d|neg_?d|sum|dif|d1|d2|left|right/i;

const isOnBoard = (at) => Number.isInteger(at) && at >= 0 && at < side;

/** Its own variables, then those of its callers that it has no namesake of. */
function visibleAt(step) {
  const frames = stackOf(callAt(step))
    .slice(0, 2 * side)
    .toReversed();
  return new Map(frames.flatMap((call) => [...variablesAt(call, step)]));
}

/** The row that is being filled, if the code has a name for it. */
function rowAt(step) {
  for (const call of stackOf(callAt(step))) {
    const isRow = (name) => call.parameters.includes(name) || name === "row";
    const rows = ROW_NAMES.filter(isRow).map((name) => valueAt(call, name, step));
    if (rows.some(Number.isInteger)) return rows.find(Number.isInteger);
  }
  return undefined;
}

/** Rows of "Q" and ".", or of 1 and 0. */
function queensInGrid(obj, step) {
  const rows = obj.items.map((row) =>
    typeof row === "string" ? [...row] : objectAt(row, step)?.items,
  );
  const isSquare = (item) => isLetter(item) || [0, 1, true, false].includes(item);
  if (!rows.length || !rows.every((row) => row?.length === side && row.every(isSquare)))
    return null;
  const isQueen = (item) => ["Q", "q", 1, true].includes(item);
  return rows.flatMap((row, r) =>
    range(side)
      .filter((c) => isQueen(row[c]))
      .map((c) => [r, c]),
  );
}

/** A column for each row, or (row, column) pairs. */
function queensInList(obj, step) {
  const pairs = obj.items.map((item) => objectAt(item, step)?.items);
  if (pairs.length && pairs.every((pair) => pair?.length === 2 && pair.every(isOnBoard)))
    return pairs;
  const isColumn = (item) => isOnBoard(item) || item === -1 || item === null;
  if (obj.kind === "set" || !obj.items.length || !obj.items.every(isColumn)) return null;
  return entriesOf(obj).filter((square) => square.every(isOnBoard));
}

/** A list that is made at full length holds leftovers in the rows that are still to fill. */
function withoutLeftovers(queens, value, step) {
  const row = rowAt(step) ?? (callAt(step).parent ? side : 0);
  const atEntry = objectAt(value, callAt(step).start)?.items ?? [];
  return queens.filter(([r, c]) => r < row || (r === row && (atEntry[r] ?? c) !== c));
}

const columnsByStep = new Map();

/** The taken columns, kept as a set, as flags or as the bits of a number. */
function takenColumnsAt(step) {
  if (!columnsByStep.has(step)) {
    const readings = [...visibleAt(step)]
      .filter(([name]) => !DIAGONALS.test(name))
      .map(([name, value]) => columnsIn(name, value, step));
    columnsByStep.set(step, readings.find(Boolean) ?? []);
  }
  return columnsByStep.get(step);
}

function columnsIn(name, value, step) {
  const obj = objectAt(value, step);
  if (obj?.kind === "set") return obj.items.every(isOnBoard) ? obj.items : null;
  if (!TAKEN_COLUMNS.test(name)) return null;
  if (obj) return obj.length === side ? range(side).filter((c) => obj.items[c]) : null;
  const isMask = Number.isInteger(value) && !COLUMN_NAMES.includes(name);
  return isMask ? range(side).filter((c) => (value >> c) & 1) : null;
}

/** A set does not say which row a column is for, but the step that added it does. */
function queensInColumns(step) {
  return takenColumnsAt(step).map((column) => {
    let before = step;
    while (before > 0 && takenColumnsAt(before).includes(column)) before -= 1;
    return [rowAt(before) ?? takenColumnsAt(before).length, column];
  });
}

function queensAt(step) {
  const candidates = [...visibleAt(step)]
    .map(([name, value]) => ({ name, value, obj: objectAt(value, step) }))
    .filter(({ name, obj }) => obj && obj.length <= side && !DIAGONALS.test(name));
  for (const { obj } of candidates) {
    const queens = queensInGrid(obj, step);
    if (queens) return queens;
  }
  for (const { name, value, obj } of candidates) {
    const versions = objects.get(value.ref).values;
    const isFixed = obj.kind === "list" && versions.every((version) => version.length === side);
    const isFlags = versions.every(({ items }) => items.every((item) => item === 0 || item === 1));
    const isCounter = versions.every((version) => version.length === 1) && obj.kind === "list";
    if (isCounter || (isFixed && isFlags && TAKEN_COLUMNS.test(name))) continue;
    const queens = queensInList(obj, step);
    if (queens)
      return isFixed && versions.length > 1 ? withoutLeftovers(queens, value, step) : queens;
  }
  return queensInColumns(step);
}

function drawBoard(step) {
  const [queens, before] = [queensAt(step), queensAt(Math.max(0, step - 1))];
  const columns = COLUMN_NAMES.map((name) => valueAt(callAt(step), name, step));
  const tried = [rowAt(step), columns.find(Number.isInteger)];
  const squares = range(side * side).map((at) => {
    const [r, c] = [Math.floor(at / side), at % side];
    const isHere = (square) => same(square, [r, c]);
    const attacks = ([row, col]) =>
      row === r || col === c || Math.abs(row - r) === Math.abs(col - c);
    const hasQueen = queens.some(isHere);
    const isAttacked = queens.some((queen) => !isHere(queen) && attacks(queen));
    const classes = [
      "square",
      (r + c) % 2 === 1 && "dark",
      isAttacked && (hasQueen ? "clash" : "attacked"),
      hasQueen !== before.some(isHere) && "changed",
      isHere(tried) && "tried",
    ];
    const crown =
      hasQueen && svg("svg", "", { viewBox: "0 0 24 24" }, svg("path", "", { d: CROWN }));
    return html("div", classes, crown);
  });
  const board = html("div", "board", squares);
  const positions = queens.map(([r, c]) => `(${r}, ${c})`).sort();
  board.style.setProperty("--side", side);
  board.role = "img";
  board.ariaLabel = `Queens at: ${positions.join(" ")}`;
  return board;
}
