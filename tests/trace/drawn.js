// Goes through every step of a trace's page, and reads what is drawn from its elements alone.
() => {
  const all = (root, selector) => [...root.querySelectorAll(selector)];
  const texts = (root, selector) => all(root, selector).map((element) => element.textContent);
  const MARKS = ["changed", "read", "written", "missing"];
  const marksOf = (element) => MARKS.filter((mark) => element?.classList.contains(mark));

  function textOf(node) {
    if (node.nodeType === Node.TEXT_NODE) return node.data;
    return node.matches(".chip") ? `‹${node.textContent}›` : [...node.childNodes].map(textOf).join("");
  }

  const cellOf = (cell, place, text, tags) => ({ place, text, tags, marks: marksOf(cell) });

  function slots(card) {
    return all(card, ".slot").map((slot) => {
      const cell = slot.querySelector(".cell");
      const index = Number(slot.querySelector(".index").firstChild.data);
      return cellOf(cell, index, cell.matches(".beyond") ? null : textOf(cell), texts(slot, ".tag"));
    });
  }

  function pairs(card) {
    return all(card, ".pair").map((pair) => {
      const [key, item] = [".key", ".item"].map((half) => textOf(pair.querySelector(half)));
      return cellOf(pair.querySelector(".cell"), key, item, texts(pair, ".tag"));
    });
  }

  function grid(card) {
    const [top, ...rows] = all(card, "tr").map((row) => [...row.children]);
    if (!top) return null;
    const indexOf = (heading) => Number(heading.querySelector(".index")?.textContent);
    const headings = (cells) =>
      cells.filter((th) => !isNaN(indexOf(th))).map((th) => cellOf(th, indexOf(th), null, texts(th, ".tag")));
    const cells = rows.flatMap((row) =>
      row.flatMap((td, at) => {
        const cell = td.querySelector(".cell:not(.beyond)");
        return cell ? [{ ...cellOf(cell, [indexOf(row[0]), indexOf(top[at])], cell.title, []), face: cell.textContent }] : [];
      }),
    );
    return { cells, columns: headings(top), rows: headings(rows.map(([heading]) => heading)) };
  }

  function diagram(card) {
    if (!card.querySelector(".diagram")) return null;
    const nodes = all(card, ".node").map((node) => ({
      id: node.dataset.id,
      text: node.querySelector("text").textContent,
      marks: marksOf(node),
      tags: all(card, ".flag")
        .filter((flag) => flag.dataset.to === node.dataset.id)
        .map((flag) => flag.textContent),
      at: ["x", "y"].map((axis) => node.querySelector("text").getAttribute(axis)),
    }));
    const edges = all(card, ".edge").map((edge) => ({
      ends: [edge.dataset.from, edge.dataset.to],
      isMutual: edge.matches(".mutual"),
      note: edge.querySelector(".note")?.textContent ?? "",
      marks: marksOf(edge),
    }));
    return { nodes, edges };
  }

  function drawn() {
    const panel = document.getElementById("variables");
    return {
      line: Number(document.querySelector(".line.current .gutter").textContent),
      facts: document.getElementById("now").children[1].textContent,
      condition: document.querySelector("#now .condition")?.textContent ?? "",
      scalars: all(panel, ".scalar").map((scalar) => [scalar.dataset.name, textOf(scalar.lastChild)]),
      cards: all(panel, ".card").map((card) => ({
        name: card.dataset.name,
        isNodes: card.dataset.id.startsWith("nodes of "),
        note: card.querySelector("h3 span").textContent,
        slots: slots(card),
        pairs: pairs(card),
        members: all(card, ".members .cell:not(.gone)").map((cell) => cellOf(cell, null, textOf(cell), [])),
        grid: grid(card),
        diagram: diagram(card),
        queens: card.querySelector(".board") && all(card, ".square").flatMap((square, at) => (square.firstChild ? [at] : [])),
      })),
    };
  }

  // With nothing to lay out, a step takes a fraction of the time.
  document.body.hidden = true;
  const slider = document.getElementById("slider");
  const steps = Array.from({ length: Number(slider.max) + 1 }, (_, step) => {
    slider.value = step;
    slider.dispatchEvent(new Event("input"));
    return drawn();
  });
  document.body.hidden = false;
  return JSON.stringify(steps);
};
