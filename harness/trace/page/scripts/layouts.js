// Gives each node of a diagram its x and y. An edge's `from` and `to` are nodes.

const NODE_HEIGHT = 30;
const LETTER_WIDTH = 7.6;
const FLAG_HEIGHT = 17;
const CHAIN = { gap: 28, row: 68, rowWithArcs: 88 };
const TREE = { gap: 8, level: 50, between: 30 };
const RING = { perNode: 66, smallest: 44, between: 56 };

const widthOfText = (text) => Math.max(NODE_HEIGHT, text.length * LETTER_WIDTH + 12);
const widest = (nodes) => Math.max(...nodes.map((node) => widthOfText(node.text)));

function edgesByStart(edges) {
  const leaving = new Map();
  for (const edge of edges) addTo(leaving, edge.from, edge);
  return (node) => leaving.get(node) ?? [];
}

/** Those that nothing leads to come first. The rest follow, since a cycle has no such node. */
function startsAmong(nodes, edges) {
  const reached = new Set(edges.map((edge) => edge.to));
  return [...nodes.filter((node) => !reached.has(node)), ...nodes];
}

/** A row for each chain. The one with the oldest node is first, so rows seldom change places. */
function layOutChains(nodes, edges) {
  const forward = edges.filter((edge) => !edge.isAside);
  const leaving = edgesByStart(forward);
  const pitch = widest(nodes) + CHAIN.gap;
  const chains = [];
  for (const start of startsAmong(nodes, forward)) {
    const chain = [];
    for (let node = start; node && !("x" in node); node = leaving(node)[0]?.to) {
      node.x = pitch * chain.length;
      chain.push(node);
    }
    if (chain.length) chains.push(chain);
  }
  const oldest = (chain) => Math.min(...chain.map((node) => node.id));
  const rowHeight = forward.length < edges.length ? CHAIN.rowWithArcs : CHAIN.row;
  chains.sort((one, other) => oldest(one) - oldest(other));
  let y = 0;
  for (const chain of chains) {
    const mostFlags = Math.max(1, ...chain.map((node) => node.names.length));
    y += rowHeight + FLAG_HEIGHT * (mostFlags - 1);
    for (const node of chain) node.y = y;
    move(chain, indentOf(chain, edges, pitch), 0);
  }
  for (const edge of edges) {
    const [across, down] = [edge.to.x - edge.from.x, edge.to.y - edge.from.y];
    const isToNeighbour = !down && across > 0 && across < 1.5 * pitch;
    edge.isCurved = edge.isAside ? !(isToChild(edge) && !across && down) : !isToNeighbour;
  }
}

const isToChild = (edge) => edge.isAside && edge.field === "child";

/** A child starts below its node. A chain that joins an earlier row ends just short of the join. */
function indentOf(chain, edges, pitch) {
  const [first, last] = [chain[0], chain.at(-1)];
  const isAbove = (node) => node.y < first.y;
  const down = edges.find((edge) => isToChild(edge) && edge.to === first && isAbove(edge.from));
  const join = edges.find((edge) => !edge.isAside && edge.from === last && isAbove(edge.to));
  if (down) return down.from.x;
  return join ? join.to.x - pitch - last.x : 0;
}

/** Trees side by side. Subtrees come as close as their outlines allow. */
function layOutTrees(nodes, edges, gap = TREE.gap) {
  const downward = edges.filter((edge) => !edge.isAside);
  const leaving = edgesByStart(downward);
  const pitch = widest(nodes) + gap;
  const met = new Set();
  for (const edge of edges) edge.isCurved = true;

  /** The nodes of a subtree, placed as if its root were at 0, 0. */
  function subtree(root) {
    met.add(Object.assign(root, { x: 0, y: 0 }));
    const [below, branches] = [[], []];
    for (const edge of leaving(root)) {
      if (met.has(edge.to)) continue;
      const part = subtree(edge.to);
      move(part, clearance(below, part, pitch), 0);
      below.push(...part);
      branches.push(Object.assign(edge, { isCurved: false, isPlain: true }));
    }
    if (!branches.length) return [root];
    const middle = (branches[0].to.x + branches.at(-1).to.x) / 2;
    const lean = branches.length === 1 ? (branches[0].side ?? 0) : 0;
    move(below, (lean * pitch) / 1.5 - middle, TREE.level);
    return [root, ...below];
  }

  let right = 0;
  for (const root of startsAmong(nodes, downward)) {
    if (met.has(root)) continue;
    const tree = subtree(root);
    move(tree, right - Math.min(...tree.map((node) => node.x)), 0);
    right = Math.max(...tree.map((node) => node.x)) + pitch + TREE.between;
  }
  for (const edge of edges.filter((edge) => edge.isAside && !edge.isBack)) {
    const { from, to } = edge;
    const isBetween = (node) => node.y === from.y && from.x < node.x && node.x < to.x;
    edge.isCurved = to.y !== from.y || to.x <= from.x || nodes.some(isBetween);
  }
}

/** So that the words of a trie read from left to right. */
function turnSideways(nodes) {
  for (const node of nodes) Object.assign(node, { x: node.y, y: node.x });
}

function move(nodes, right, down) {
  for (const node of nodes) Object.assign(node, { x: node.x + right, y: node.y + down });
}

/** How far `part` must move right to be clear of `placed` on every level. */
function clearance(placed, part, pitch) {
  const edgeAt = new Map();
  for (const { x, y } of placed) edgeAt.set(y, Math.max(x, edgeAt.get(y) ?? -Infinity));
  const overlaps = part.map(({ x, y }) => (edgeAt.get(y) ?? -Infinity) + pitch - x);
  // Siblings stand a little further apart than cousins, so that their branches slant.
  return placed.length ? Math.max(...overlaps, edgeAt.get(0) + 1.4 * pitch) : 0;
}

/** A ring for each group, so that no node moves as edges come and go. */
function layOutRings(groups, edges) {
  for (const edge of edges) {
    edge.isCurved = edges.some((other) => other.from === edge.to && other.to === edge.from);
  }
  let left = 0;
  for (const nodes of groups.filter((group) => group.length)) {
    const perNode = Math.max(RING.perNode, widest(nodes) + CHAIN.gap);
    const radius = Math.max(
      RING.smallest,
      perNode / (2 * Math.sin(Math.PI / Math.max(2, nodes.length))),
    );
    nodes.forEach((node, at) => {
      const angle = (2 * Math.PI * (at - 0.5)) / nodes.length;
      node.x = left + radius * (1 + Math.sin(angle));
      node.y = -radius * Math.cos(angle);
      node.hasFlagsBelow = node.y > 1;
    });
    left += 2 * radius + widest(nodes) + RING.between;
  }
}
