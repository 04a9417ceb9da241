// Draws a table of neighbours that is known to hold the input's graph.

/** Each edge has its row, and its position there. */
function edgesInTable(table, { position }, step) {
  return entriesOf(table).flatMap(([from, holder]) => {
    const row = objectAt(holder, step);
    return entriesOf(row).map(([key, item], at) => {
      const pair = objectAt(item, step)?.items;
      const [to, weight] = row.keys
        ? [key, item]
        : pair
          ? [pair[position], pair[1 - position]]
          : [item];
      const note = weight === undefined ? "" : textOf(weight, step);
      return {
        from,
        to,
        note,
        holder,
        at,
        key: keyOf(isSequence(row) || row.keys ? key : item, step),
      };
    });
  });
}

function drawGraph(variable, graph) {
  const { value, obj, call, step } = variable;
  const marks = new Marks(variable);
  const links = edgesInTable(obj, graph, step);
  const cursors = cursorsAt(call, step);
  const openRows = new Set(cursors.map((cursor) => cursor.of));
  const rows = new Map(entriesOf(obj));
  const nodes = new Map(
    graph.nodes.map((name) => {
      const key = keyOf(name, step);
      const isOpen = rows.has(name) && openRows.has(rows.get(name).ref);
      const node = {
        id: key,
        text: clipped(String(name), MAX_NODE_TEXT_LENGTH),
        names: marks.tagsAt(key),
        classes: [marks.ringAt(key), isOpen && "waiting"],
        findLastWrite: () => lastWriteOfKey(value, name, step),
      };
      return [name, node];
    }),
  );
  const isFollowed = ({ holder, key }) =>
    [...cursors, ...accessesAt(step)].some(
      (access) => access.of === holder.ref && keysOf(access, step).includes(key),
    );
  const before = objectAt(value, step - 1);
  const ends = ({ from, to }) => JSON.stringify([from, to]);
  const old = Map.groupBy(before ? edgesInTable(before, graph, step - 1) : links, ends);
  const notesOf = (parallel) => parallel.map((link) => link.note);
  const directed = [...Map.groupBy(links, ends)].map(([key, parallel]) => {
    const [{ from, to, holder, at }] = parallel;
    const note = parallel[0].note
      ? notesOf(parallel).join(", ")
      : parallel.length > 1 && `×${parallel.length}`;
    return {
      from: nodes.get(from),
      to: nodes.get(to),
      note: note || "",
      isChanged: !same(notesOf(old.get(key) ?? []), notesOf(parallel)),
      isFollowed: parallel.some(isFollowed),
      findLastWrite: () => lastWriteOfItem(holder, at, step),
    };
  });
  // An edge that is new is drawn apart from its twin, so that only it stands out.
  const edges = joinMutual(
    directed,
    (one, other) => one.note === other.note && one.isChanged === other.isChanged,
  );
  layOutRings([[...nodes.values()]], edges);
  return [drawDiagram([...nodes.values()], edges), drawPairs(variable)];
}
