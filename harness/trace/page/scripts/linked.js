// Turns linked nodes into diagrams.

const MAX_NODE_TEXT_LENGTH = 9;

/** One card for each group of the nodes in reach. The input's are always among them. */
function linkedCards(call, step) {
  const own = variablesAt(call, step);
  if (isNode(call.instance, step)) own.set("self", call.instance);
  const { kind, value } = events[step];
  if (call === callAt(step) && kind === "return") own.set("(returned)", value);
  const callers = stackOf(call).slice(1);
  const held = callers.flatMap((caller) => [
    caller.instance,
    ...variablesAt(caller, step).values(),
  ]);
  const reachable = nodesFrom(held, step, nodesFrom(own.values(), step));
  const numbers = new Set([...inputNodes(call.root), ...reachable]);
  const awaited = new Set(
    callers.flatMap((caller) => caller.parameters.map((name) => valueAt(caller, name, step)?.ref)),
  );
  const isCut = reachable.size === MAX_NODES;

  const groups = new Map();
  for (const number of [...numbers].sort((one, other) => one - other)) {
    if (!isNode({ ref: number }, step) || (isCut && !reachable.has(number))) continue;
    const node = linkedNode({ ref: number }, step);
    node.names = [...own.keys()].filter((name) => own.get(name)?.ref === number);
    node.classes.push(awaited.has(number) && "waiting", !reachable.has(number) && "lost");
    addTo(groups, node.nodeClass.group, node);
  }
  return [...groups].map(([group, nodes]) => {
    const { nodeClass } = nodes[0];
    const edges = edgesAmong(nodes, nodeClass, step);
    const count = `${isCut ? "the nearest " : ""}${counted(nodes.length, "node")}`;
    return card({
      id: `nodes of ${group}`,
      title: titleOf(nodeClass, nodes, edges),
      note: [count, ...legendOf(nodeClass, nodes, edges)].filter(Boolean).join(" · "),
      draw: () => drawDiagram(nodes, edges, nodeClass.family === "chain" ? 2 : 1),
      raw: () => rawNodes(nodes, step),
    });
  });
}

const isTrie = (edges) => edges.some((edge) => edge.label !== undefined);

/** It is called a tree only for as long as it is one. */
function titleOf(nodeClass, nodes, edges) {
  const { family, back, is_supplied } = nodeClass;
  if (family === "chain") return back.length ? "Doubly linked list" : "Linked list";
  if (family === "graph") return is_supplied ? "Graph" : "Linked nodes";
  if (edges.some((edge) => !edge.isAside && !edge.isPlain)) return "Linked nodes";
  if (isQuadTree(nodeClass)) return "Quad tree";
  return isTrie(edges) || nodeClass === TRIE_OF_DICTS ? "Trie" : "Tree";
}

function legendOf({ family, forward, back, is_supplied }, nodes, edges) {
  const dashed = new Set(edges.filter((edge) => edge.isAside).map((edge) => edge.field));
  const flags = new Set(nodes.flatMap((node) => node.flags));
  const hasSides = edges.some((edge) => edge.side);
  return [
    family === "chain" && (!is_supplied || back.length > 0) && `→ ${forward[0]}`,
    back.length > 0 && `${family === "chain" ? "←" : "↑"} ${back[0]}`,
    hasSides && !is_supplied && `↙ ${forward[0]} ↘ ${forward[1]}`,
    dashed.size > 0 && `dashed: ${[...dashed].join(", ")}`,
    flags.size > 0 && `green: ${[...flags].join(", ")}`,
    nodes.some((node) => node.isMade) && "violet: new",
    nodes.some((node) => node.classes.includes("lost")) && "faded: out of reach",
  ];
}

function linkedNode(value, step) {
  const [obj, before] = [objectAt(value, step), objectAt(value, step - 1)];
  const [text, flags] = [nodeText(value, step), flagsSetIn(value, step)];
  const isMade = isMadeByTheCode(value.ref, step);
  const isChanged = before
    ? nodeText(value, step - 1) !== text || !same(flagsSetIn(value, step - 1), flags)
    : step > callAt(step).root.start && !callAt(step).is_resumed;
  const fields = entriesOf(obj).map(([name, item]) => `${name} = ${textOf(item, step, 1)}`);
  return {
    id: value.ref,
    value,
    nodeClass: nodeClassOf(value, step),
    isMade,
    flags,
    text: clipped(text, MAX_NODE_TEXT_LENGTH),
    title: [obj.name, ...fields].join("\n"),
    classes: [isMade && "made", flags.length > 0 && "flagged", isChanged && "changed"],
    findLastWrite: () => lastChangeOf(value, step),
  };
}

function edgesFrom(from, byNumber, step) {
  const { family, forward, back, aside, is_supplied } = from.nodeClass;
  const identify = (link) => [link.field, link.label, link.to];
  const old = isNode(from.value, step - 1) && linksOf(from.value, step - 1).map(identify);
  const all = linksOf(from.value, step);
  const links = all.filter((link) => byNumber.has(link.to));
  // Without a sign, a link to a node that is not drawn would look like None.
  from.leadsOn = links.length < all.length;
  return links.map((link) => {
    const isDirect = link.key === link.field && link.holder === from.value && link.field !== "";
    const hasSide = family === "tree" && forward.length === 2 && isDirect;
    const needsName = isDirect && !is_supplied && family !== "chain" && !hasSide;
    return {
      ...link,
      from,
      to: byNumber.get(link.to),
      side: hasSide ? [-1, 1][forward.indexOf(link.field)] : undefined,
      note: needsName && forward.includes(link.field) ? link.field : "",
      isChanged: old && !old.some((oldLink) => same(oldLink, identify(link))),
      isBack: back.includes(link.field),
      isAside: [...back, ...aside].includes(link.field),
      findLastWrite: () => lastWriteOfKey(link.holder, link.key, step),
    };
  });
}

/** It lays the nodes out too. */
function edgesAmong(nodes, { family, aside }, step) {
  const byNumber = new Map(nodes.map((node) => [node.id, node]));
  const all = nodes.flatMap((from) => edgesFrom(from, byNumber, step));
  all.sort((one, other) => Number(one.isAside) - Number(other.isAside));
  const isTwin = (first, second) =>
    second.isBack ? !first.isAside : family === "graph" && first.field === second.field;
  const edges = joinMutual(all, isTwin);
  if (family === "graph") {
    layOutRings([nodes.filter((node) => !node.isMade), nodes.filter((node) => node.isMade)], edges);
  } else if (family === "chain") {
    layOutChains(nodes, edges);
  } else {
    labelTrieNodes(edges);
    layOutTrees(nodes, edges, aside.length ? CHAIN.gap : TREE.gap);
    if (isTrie(edges)) turnSideways(nodes);
  }
  return edges;
}

/** A node goes by the letter that leads to it. Where several do, the edges carry them. */
function labelTrieNodes(edges) {
  const labelled = edges.filter((edge) => edge.label !== undefined);
  for (const [node, incoming] of Map.groupBy(labelled, (edge) => edge.to)) {
    if (incoming.length > 1) {
      for (const edge of incoming) edge.note = edge.label;
    } else {
      node.note = node.text === incoming[0].label ? "" : node.text;
      node.text = clipped(incoming[0].label, MAX_NODE_TEXT_LENGTH);
    }
  }
}

function rawNodes(nodes, step) {
  const numbers = new Map(nodes.map((node, at) => [node.id, `#${at + 1}`]));
  const name = (value) => numbers.get(value.ref) ?? `‹${chipText(value, step)}›`;
  const line = ({ value, names }) =>
    [...names, name(value), rawText(value, step, name)].join(" = ");
  return nodes.map(line).join("\n");
}
