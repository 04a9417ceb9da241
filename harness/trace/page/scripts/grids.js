// Draws a list of lists, or of strings, as rows and columns.

const MAX_GRID_SIDE = 30;
const MAX_GRID_CELL_WIDTH = 7;
const MIN_UNINDEXED_WIDTH = 4;
// A grid of only these is a map, on which the land is tinted.
const MAP_CELLS = [0, 1, "0", "1", false, true];
const BLANK_CELLS = [0, "0", false, ".", null];

const tables = new Set(contents.tables);

const asCells = (text) => ({
  kind: "list",
  name: "str",
  length: [...text].length,
  items: [...text],
});
const rowAt = (item, step) => (typeof item === "string" ? asCells(item) : objectAt(item, step));

/** Null unless it is a table. Edges and intervals are short rows that no variable indexes. */
function rowsOf({ value, obj, step }) {
  const isKnown = tables.has(value.ref);
  if (obj.kind !== "list" || !obj.length || (!isKnown && typeof obj.items[0] === "string"))
    return null;
  const rows = obj.items.map((item) => rowAt(item, step));
  if (!rows.every((row) => row?.kind === "list")) return null;
  const isWide = rows.every(
    (row) => row.length === rows[0].length && row.length >= MIN_UNINDEXED_WIDTH,
  );
  return (isKnown && rows.some((row) => row.length)) || isWide ? rows : null;
}

const isAllText = (rows) =>
  rows.every((row) => row.items.every((item) => typeof item === "string"));

function gridSize({ obj }, rows) {
  const isEven = rows.every((row) => row.length === rows[0].length);
  const size = `${formatted(obj.length)} × ${formatted(rows[0].length)}`;
  return (isEven ? size : counted(obj.length, "row")) + (isAllText(rows) ? ", all str" : "");
}

/** The marks of each row. Where rows are one and the same list, each of them has the ring. */
function marksOfRows(variable) {
  const { value, obj, call, step } = variable;
  const touched = new Set(
    [...accessesAt(step), ...cursorsAt(call, step)].map((access) => access.of),
  );
  const held = new Set([...variablesAt(call, step).values()].map((other) => other?.ref));
  const rows = new Map();
  obj.items.forEach((item, r) => {
    if (item.ref >= 0 && (touched.has(item.ref) || held.has(item.ref))) {
      rows.set(r, new Marks({ value: item, call, step }));
    }
  });
  for (const access of accessesAt(step).filter((access) => access.of === undefined)) {
    const outer = outerAccess(access, step);
    if (outer?.of !== value.ref || outer.range || outer.value !== obj.items[outer.key]) continue;
    if (!rows.has(outer.key)) rows.set(outer.key, new Marks({ value: null, call, step }));
    rows.get(outer.key).ring(access, step);
  }
  return rows;
}

function changedCells({ obj, before, step }, rows) {
  const earlier = before && (before === obj ? (at) => at : indexBefore(before, obj));
  return rows.map((row, r) => {
    if (!before) return [];
    const old = rowAt(before.items[earlier(r)], step - 1) ?? { items: [] };
    if (old === row && !isAltered(obj.items[r], step)) return [];
    return range(row.items.length).filter(changesIn({ obj: row, before: old, step }));
  });
}

function drawGrid(variable, rows) {
  const { value, obj, step } = variable;
  const [down, across, inRows] = [
    new Marks(variable),
    new Marks(variable, 1),
    marksOfRows(variable),
  ];
  const changed = changedCells(variable, rows);
  const width = Math.max(...rows.map((row) => row.length));
  const columnTags = (c) => [
    ...new Set([across, ...inRows.values()].flatMap((marks) => marks.tagsAt(c))),
  ];
  const markedRows = [
    ...range(rows.length).filter((r) => changed[r].length),
    ...down.indices,
    ...inRows.keys(),
  ];
  const markedColumns = [
    ...changed.flat(),
    ...[...inRows.values(), across].flatMap((marks) => marks.indices),
  ];
  const isMissing = (marks) => (at) => marks.ringAt(at) === "missing";
  const shownRows = positionsShown(rows.length, MAX_GRID_SIDE, markedRows);
  const columns = positionsShown(
    Math.min(width, Math.max(...rows.map((row) => row.items.length))),
    MAX_GRID_SIDE,
    markedColumns,
  );
  const isText = isAllText(rows);
  const isMap = shownRows.every((r) => rows[r].items.every((item) => MAP_CELLS.includes(item)));

  // An index just off an edge has a heading of its own, and so does any that made the line fail.
  const beyond = (length, tagsAt, failed) => {
    const indices = [...new Set([...[-1, length].filter((at) => tagsAt(at).length), ...failed])];
    return [indices.filter((at) => at < 0), indices.filter((at) => at >= length)];
  };
  const [above, below] = beyond(
    obj.length,
    (r) => down.tagsAt(r),
    down.indices.filter(isMissing(down)),
  );
  const failedColumns = [...inRows.values()].flatMap((marks) =>
    marks.indices.filter(isMissing(marks)),
  );
  const [left, right] = beyond(width, columnTags, failedColumns);
  const inOrder = (draw, gap) => [
    left.map(draw),
    withGaps(columns, width, draw, gap),
    right.map(draw),
  ];

  function heading(at, names, ...classes) {
    return html("th", classes, names.map(tag), html("span", "index", at));
  }

  function gridCell(r, c) {
    const [item, ring] = [rows[r]?.items[c], inRows.get(r)?.ringAt(c)];
    if (item === undefined)
      return html("td", "", ring === "missing" && html("div", "cell beyond missing"));
    const classes = [
      BLANK_CELLS.includes(item) && "blank",
      isMap && [true, 1, "1"].includes(item) && "filled",
      changed[r].includes(c) && "changed",
      ring,
    ];
    // Among other things a string keeps its quotes, since `"0"` is not `0`.
    const text = typeof item === "string" && !isText ? scalarText(item) : cellText(item, step);
    const row = { value: obj.items[r], step, findLastWrite: () => lastWriteOfItem(value, r, step) };
    const content = cell(row, c, classes, clipped(text, MAX_GRID_CELL_WIDTH));
    content.title = textOf(item, step);
    return html("td", "", content);
  }

  function gridRow(r) {
    // A row has a ring only where the row itself was used, and not just a cell of it.
    const ring = !inRows.get(r)?.rings.size && down.ringAt(r);
    const cells = inOrder(
      (c) => gridCell(r, c),
      (count) => count > 0 && html("td", "faint", "…"),
    );
    return html("tr", "", heading(r, down.tagsAt(r), ring), cells);
  }

  const rowGap = (count) => count > 0 && html("tr", "", html("th", "faint", "⋮"));
  const headings = inOrder(
    (c) => heading(c, columnTags(c)),
    (count) => count > 0 && html("th", "faint", "…"),
  );
  return html(
    "table",
    ["grid", isIndexed(variable) && "indexed"],
    html("tr", "", html("th"), headings),
    above.map(gridRow),
    withGaps(shownRows, obj.length, gridRow, rowGap),
    below.map(gridRow),
  );
}
