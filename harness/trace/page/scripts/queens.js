// The board of a search for queens.

const CROWN = "M3 7l4.5 5L12 4l4.5 8L21 7l-2 11H5zM5 19.5h14V22H5z";

const { board } = contents;
const placements = new History();
for (const [step, queens] of Object.entries(board?.queens ?? {}))
  placements.add(Number(step), queens);

/** Undefined where the run proves no board. */
function boardCard(step) {
  if (!placements.at(step)) return undefined;
  const search = stackOf(callAt(step)).find((call) => call.site === board.site);
  const value = search && valueAt(search, board.source, step);
  const source = `from ${board.source}${board.is_by_calls ? ", as each call began" : ""}`;
  return card({
    id: "the board",
    title: "Board",
    note: `${source} · dots: attacked${board.axes.every(Boolean) ? ` · dashed: ${board.axes.join(", ")}` : ""}`,
    draw: () => drawBoard(search, step),
    raw: () =>
      search ? `${board.source} = ${rawText(value, step)}` : "The search is not running.",
  });
}

/** The square that the search's own two variables name, while it is in its loop. */
function triedAt(search, step) {
  const { site, outcome } = events[step];
  const isInLoop = sites[site].loops.length > 0 || (sites[site].kind === "for" && outcome);
  if (!search || (search === callAt(step) && !isInLoop)) return undefined;
  return board.axes.map((name) => valueAt(search, name, step));
}

function drawBoard(search, step) {
  const { side, axes } = board;
  const [queens, before] = [placements.at(step), placements.at(step - 1) ?? []];
  const tried = triedAt(search, step);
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
    if (!hasQueen) return html("div", classes);
    const crown = svg("svg", "", { viewBox: "0 0 24 24" }, svg("path", "", { d: CROWN }));
    return leadingBack(html("div", classes, crown), () => whenPlaced(isHere, step));
  });
  const grid = html("div", "board", squares);
  const positions = queens.map(([r, c]) => `(${r}, ${c})`).sort();
  grid.style.setProperty("--side", side);
  grid.role = "img";
  grid.ariaLabel = `Queens at (${axes[0] || "down"}, ${axes[1] || "across"}): ${positions.join(" ")}`;
  // Nothing in a run says which coordinate its author thinks of as the row, so both are named.
  const [down, across] = [axes[0] && `${axes[0]} ↓`, axes[1] && `${axes[1]} →`];
  return html("div", "axes", html("span", "across", across), html("span", "down", down), grid);
}

function whenPlaced(isHere, step) {
  let entry = placements.countAt(step) - 1;
  while (placements.values[entry - 1]?.some(isHere)) entry -= 1;
  return placements.steps[entry];
}
