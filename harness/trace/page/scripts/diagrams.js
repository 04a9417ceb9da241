// Draws nodes and edges that have been laid out.

const ARROWHEAD = "M0 0l-7 -3v6z";
const BOW = { min: 22, max: 56, share: 0.3 };
const NOTE_SHARE = 0.33;
const MARGIN = { side: 10, end: 8 };
// A diagram shrinks to fit its panel, but no further than this. Then it scrolls.
const MIN_SCALE = 0.68;
const MAX_SCALE = 1.08;

/** The point on a node's outline that faces `toward`. */
function rimOf(node, toward) {
  const angle = Math.atan2(toward.y - node.y, toward.x - node.x);
  return {
    x: node.x + (widthOfText(node.text) / 2 + 2) * Math.cos(angle),
    y: node.y + (NODE_HEIGHT / 2 + 2) * Math.sin(angle),
  };
}

/** The control point of an edge. Along a row it bows down, away from the flags. */
function bendOf({ from, to, isCurved }) {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(across, down);
  if (!length) return { x: from.x, y: from.y + BOW.max };
  const middle = { x: from.x + across / 2, y: from.y + down / 2 };
  if (!isCurved) return middle;
  const bow = Math.min(BOW.max, BOW.min + length * BOW.share * (across > 0 ? 0.5 : 1));
  if (!down) return { x: middle.x, y: middle.y + bow };
  return { x: middle.x + (down / length) * BOW.min, y: middle.y - (across / length) * BOW.min };
}

function arrowhead(tip, tail) {
  const degrees = (Math.atan2(tip.y - tail.y, tip.x - tail.x) * 180) / Math.PI;
  const transform = `translate(${tip.x} ${tip.y}) rotate(${degrees})`;
  return svg("path", "head", { d: ARROWHEAD, transform });
}

function drawEdge(edge) {
  const bend = bendOf(edge);
  const spread = edge.from === edge.to ? NODE_HEIGHT : 0;
  const start = rimOf(edge.from, { x: bend.x + spread, y: bend.y });
  const end = rimOf(edge.to, { x: bend.x - spread, y: bend.y });
  const d = `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${end.x} ${end.y}`;
  // Off the middle, where two edges of a ring would cross.
  const [rest, share] = [1 - NOTE_SHARE, NOTE_SHARE];
  const along = (axis) =>
    rest * rest * start[axis] + 2 * rest * share * bend[axis] + share * share * end[axis];
  const element = svg(
    "g",
    [
      "edge",
      edge.isAside && "aside",
      edge.isChanged && "changed",
      edge.isFollowed && "read",
      edge.isMutual && "mutual",
    ],
    { "data-from": edge.from.id, "data-to": edge.to.id },
    svg("path", "", { d }),
    !edge.isPlain && arrowhead(end, bend),
    edge.isMutual && arrowhead(start, bend),
    edge.note && svg("text", "note", { x: along("x"), y: along("y") }, edge.note),
  );
  return edge.findLastWrite ? leadingBack(element, edge.findLastWrite) : element;
}

function box(x, y, width, height, rx) {
  return svg("rect", "", { x: x - width / 2, y: y - height / 2, width, height, rx });
}

function drawNode(node) {
  const { x, y, text } = node;
  const element = svg(
    "g",
    ["node", ...node.classes],
    { "data-id": node.id },
    node.title && svg("title", "", {}, node.title),
    box(x, y, widthOfText(text), NODE_HEIGHT, NODE_HEIGHT / 2),
    svg("text", "", { x, y }, text),
    node.note && svg("text", "note", { x, y: y + NODE_HEIGHT - 7 }, node.note),
    node.leadsOn && svg("text", "note", { x: x + widthOfText(text) / 2 + 13, y }, "→…"),
  );
  return leadingBack(element, node.findLastWrite);
}

/** The names of the variables that point to a node, piled on it. */
function flagsOf(node) {
  const direction = node.hasFlagsBelow ? 1 : -1;
  return node.names.map((name, at) => ({
    name,
    x: node.x,
    y: node.y + direction * (NODE_HEIGHT / 2 + 2 + FLAG_HEIGHT * (at + 0.5)),
    width: name.length * 6.7 + 10,
    node,
  }));
}

function drawFlag({ name, x, y, width, node }) {
  return svg(
    "g",
    ["flag", hueOf(name)],
    { "aria-label": `${name} points to ${node.text}`, "data-to": node.id },
    box(x, y, width, FLAG_HEIGHT - 2, 5),
    svg("text", "", { x, y }, name),
  );
}

/** Room is kept for `headroom` flags on the top row, so that it does not jump as they come. */
function drawDiagram(nodes, edges, headroom = 1) {
  const flags = nodes.flatMap(flagsOf);
  const boxes = [...flags, ...nodes.map((node) => ({ ...node, width: widthOfText(node.text) }))];
  const left = Math.min(...boxes.map(({ x, width }) => x - Math.max(width, 48) / 2)) - MARGIN.side;
  const right = Math.max(...boxes.map(({ x, width }) => x + width / 2)) + 2 * MARGIN.side;
  const heights = [
    ...nodes.map(({ y }) => y - NODE_HEIGHT / 2 - headroom * FLAG_HEIGHT + MARGIN.end / 2),
    ...nodes.map(({ y, note }) => y + (note ? NODE_HEIGHT : NODE_HEIGHT / 2) - MARGIN.end / 2),
    ...flags.map(({ y }) => y),
    ...edges.map((edge) => edge.from.y + 0.6 * (bendOf(edge).y - edge.from.y)),
  ];
  const top = Math.min(...heights) - MARGIN.end;
  const [width, height] = [right - left, Math.max(...heights) + MARGIN.end - top];
  const picture = svg(
    "svg",
    "diagram",
    { viewBox: `${left} ${top} ${width} ${height}` },
    edges.map(drawEdge),
    nodes.map(drawNode),
    flags.map(drawFlag),
  );
  picture.style.width = `${width * MAX_SCALE}px`;
  picture.style.minWidth = `${width * MIN_SCALE}px`;
  return picture;
}

/** Two edges between the same nodes, one each way, become one with two heads. */
function joinMutual(edges, canJoin) {
  const kept = [];
  const leaving = new Map();
  for (const edge of edges) {
    const isTwin = (other) => other.to === edge.from && !other.isMutual && canJoin(other, edge);
    const twin = leaving.get(edge.to)?.find(isTwin);
    if (twin) {
      twin.isMutual = true;
      twin.isChanged ||= edge.isChanged;
      twin.isFollowed ||= edge.isFollowed;
    } else {
      kept.push(edge);
      addTo(leaving, edge.from, edge);
    }
  }
  return kept;
}
