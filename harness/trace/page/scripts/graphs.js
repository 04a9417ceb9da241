// Turns linked nodes, and tables of neighbours, into diagrams.

const MAX_GRAPH_NODES = 20;
const MAX_NODE_TEXT_LENGTH = 9;
const BACKWARD_FIELD = /^_?(prev|parent)/;

/** One diagram for each family of the nodes in reach. The input's are always among them. */
function drawLinked(call, step) {
  const own = variablesAt(call, step);
  const { kind, value } = events[step];
  if (call === callAt(step) && kind === "return") own.set("returned", value);
  const callers = stackOf(call).slice(1);
  const held = callers.flatMap((caller) => [...variablesAt(caller, step).values()]);
  const reachable = nodesFrom([...held.toReversed(), ...own.values()], step);
  const numbers = new Set([...inputNodes(call.root), ...reachable]);
  const awaited = new Set(
    callers.flatMap((caller) => caller.parameters.map((name) => valueAt(caller, name, step)?.ref)),
  );

  const families = new Map();
  for (const number of [...numbers].sort((one, other) => one - other)) {
    const node = linkedNode(number, step);
    node.names = [...own.keys()].filter((name) => own.get(name)?.ref === number);
    node.classes.push(awaited.has(number) && "waiting", !reachable.has(number) && "lost");
    addTo(families, familyOf(node.obj, step), node);
  }
  const isCut = reachable.size === MAX_NODES;
  return [...families].map(([family, nodes]) => {
    const edges = edgesAmong(nodes, family, step);
    const asides = new Set(edges.filter((edge) => edge.isAside).map((edge) => edge.field));
    const notes = [
      `${isCut ? "the first " : ""}${counted(nodes.length, "node")}`,
      asides.size > 0 && `dashed: ${[...asides].join(", ")}`,
      nodes.some((node) => node.isMade) && "violet: new",
      nodes.some((node) => node.classes.includes("lost")) && "faded: out of reach",
    ];
    const title = titleOf(family, nodes, edges);
    const drawing = drawDiagram(nodes, edges, family === "chain" ? 2 : 1);
    return { title, note: notes.filter(Boolean).join(" · "), drawing };
  });
}

const isTrie = (edges) => edges.some((edge) => edge.key !== undefined);

function titleOf(family, nodes, edges) {
  if (family !== "tree") return family === "chain" ? "Linked list" : "Graph";
  if (nodes[0].obj.keys.includes("isLeaf")) return "Quad tree";
  return isTrie(edges) ? "Trie" : "Tree";
}

function linkedNode(number, step) {
  const [obj, before] = [objectAt({ ref: number }, step), objectAt({ ref: number }, step - 1)];
  const isMade = isMadeByTheCode(number, step);
  const isChanged = before
    ? nodeText(before) !== nodeText(obj) || isFlagged(before) !== isFlagged(obj)
    : step > callAt(step).root.start;
  const fields = entriesOf(obj).map(([name, item]) => `${name} = ${textOf(item, step, 1)}`);
  return {
    number,
    obj,
    before,
    isMade,
    text: clipped(nodeText(obj), MAX_NODE_TEXT_LENGTH),
    title: [obj.name, ...fields].join("\n"),
    classes: [isMade && "made", isFlagged(obj) && "flagged", isChanged && "changed"],
  };
}

/** It lays the nodes out too. */
function edgesAmong(nodes, family, step) {
  const byNumber = new Map(nodes.map((node) => [node.number, node]));
  let edges = nodes.flatMap((from) => {
    const old = from.before && linksOf(from.before, step - 1);
    const links = linksOf(from.obj, step).filter((link) => byNumber.has(link.to));
    return links.map((link) => ({
      ...link,
      from,
      to: byNumber.get(link.to),
      isChanged: old && !old.some((oldLink) => same(oldLink, link)),
      isAside:
        family === "chain"
          ? link.field !== forwardField(from.obj)
          : BACKWARD_FIELD.test(link.field),
    }));
  });
  if (family === "graph") {
    edges = joinMutual(edges, () => true);
    layOutRings([nodes.filter((node) => !node.isMade), nodes.filter((node) => node.isMade)]);
  } else if (family === "chain") {
    edges.sort((one, other) => Number(one.isAside) - Number(other.isAside));
    edges = joinMutual(
      edges,
      (first, second) => !first.isAside && BACKWARD_FIELD.test(second.field),
    );
    layOutChains(nodes, edges);
  } else {
    // In a trie a node goes by the letter that leads to it.
    for (const { to, key } of edges.filter((edge) => edge.key !== undefined)) {
      Object.assign(to, {
        note: to.text === key ? "" : to.text,
        text: clipped(key, MAX_NODE_TEXT_LENGTH),
      });
    }
    layOutTrees(nodes, edges);
    if (isTrie(edges)) turnSideways(nodes);
  }
  return edges;
}

/** The edges of a table of neighbours, as [from, to, weight]. Null if it is no such table. */
function adjacencyOf(table, step) {
  const rows = entriesOf(table).map(([key, row]) => [key, objectAt(row, step)]);
  const isName = (key) => ["number", "string"].includes(typeof key);
  if (!rows.every(([key, row]) => isName(key) && row && row.kind !== "object")) return null;
  const edges = rows.flatMap(([from, row]) =>
    entriesOf(row).map(([key, item]) => {
      if (row.kind === "dict") return [from, key, item];
      return [from, ...(objectAt(item, step)?.items ?? [item])];
    }),
  );
  // Some write (weight, neighbour). The neighbours are whichever are more often keys.
  const keys = new Set(rows.map(([key]) => key));
  const known = (index) => edges.filter((edge) => keys.has(edge[index])).length;
  const ordered =
    known(2) > known(1) ? edges.map(([from, weight, to]) => [from, to, weight]) : edges;
  const fits = ([from, to]) => typeof to === typeof from && (table.keys || keys.has(to));
  return ordered.every(fits) ? ordered : null;
}

/** Null where a table alone reads better. */
function drawAdjacency(variable) {
  const { obj, before, step } = variable;
  const links = adjacencyOf(obj, step);
  if (!links) return null;
  const keys = [
    ...new Set([...entriesOf(obj).map(([key]) => key), ...links.map(([, to]) => to)]),
  ];
  if (!keys.length || keys.length > MAX_GRAPH_NODES) return null;
  const namesAt = pointersInto(variable);
  keys.sort((one, other) => (one < other ? -1 : 1));
  const nodes = keys.map((key) => {
    return { text: clipped(String(key), MAX_NODE_TEXT_LENGTH), names: namesAt(key), classes: [] };
  });
  const old = new Set(((before && adjacencyOf(before, step - 1)) ?? links).map(String));
  const directed = links.map(([from, to, weight]) => ({
    from: nodes[keys.indexOf(from)],
    to: nodes[keys.indexOf(to)],
    note: weight === undefined ? "" : clipped(textOf(weight, step), MAX_GRID_CELL_WIDTH),
    isChanged: !old.has(String([from, to, weight])),
  }));
  const edges = joinMutual(directed, (one, other) => one.note === other.note);
  for (const edge of edges) {
    edge.isCurved = edges.some((other) => other.from === edge.to && other.to === edge.from);
  }
  layOutRings([nodes]);
  return [drawDiagram(nodes, edges), drawPairs(variable)];
}
