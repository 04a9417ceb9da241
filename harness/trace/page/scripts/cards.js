// A card holds one picture, and has a switch to the raw value behind it.

const rawCards = new Set();

/** `draw` makes the picture, and `raw` the text. Only the one that is shown is called. */
function card({ id, title, note, draw, raw, findLastWrite }) {
  const isRaw = rawCards.has(id);
  const name = html("b", "", title);
  const toggle = html("button", "raw", "raw");
  Object.assign(toggle, {
    ariaPressed: String(isRaw),
    tabIndex: -1,
    title: `${title} as plain text`,
  });
  toggle.onclick = () => {
    if (!rawCards.delete(id)) rawCards.add(id);
    show(player.viewed);
    [...byId("variables").querySelectorAll(".card")]
      .find((other) => other.dataset.id === id)
      .querySelector(".raw")
      .focus({ preventScroll: true });
  };
  const heading = html(
    "h3",
    "",
    findLastWrite ? leadingBack(name, findLastWrite) : name,
    html("span", "", note),
    toggle,
  );
  const drawing = html("div", "drawing", isRaw ? html("pre", "", raw()) : draw());
  const element = html("section", "card", heading, drawing);
  Object.assign(element.dataset, { id, name: title });
  return element;
}

/** The part where something happens: a write, or else a failed or a plain read, or a pointer. */
function actionIn(element) {
  const selectors = [
    ".changed.written",
    ".missing",
    ".changed:not(.scalar)",
    ".written",
    ".read",
    ".flag",
    ".tag",
  ];
  return selectors.map((selector) => element.querySelector(selector)).find(Boolean);
}

/** A table comes into view whole if it can, with its name and its headings. */
function targetOf(action, panel) {
  const table = action.closest(".card:has(.grid)");
  const room = panel.clientHeight - panel.querySelector(".scalars").offsetHeight;
  return table?.offsetHeight <= room ? table : action;
}

/** Scrolls each large drawing, and then the panel, but only if the action is out of view. */
function scrollToAction(panel) {
  for (const drawing of panel.querySelectorAll(".drawing")) {
    const isLarge =
      drawing.scrollWidth > drawing.clientWidth || drawing.scrollHeight > drawing.clientHeight;
    const action = isLarge && actionIn(drawing);
    if (!action) continue;
    const [box, view] = [action.getBoundingClientRect(), drawing.getBoundingClientRect()];
    drawing.scrollLeft = box.left - view.left - drawing.clientWidth / 2;
    drawing.scrollTop = box.top - view.top - drawing.clientHeight / 2;
  }
  const action = panel.scrollHeight > panel.clientHeight && actionIn(panel);
  if (!action || action.matches(".tag")) return;
  const [box, view] = [
    targetOf(action, panel).getBoundingClientRect(),
    panel.getBoundingClientRect(),
  ];
  const top = Math.max(view.top, panel.querySelector(".scalars").getBoundingClientRect().bottom);
  if (box.top < top || box.bottom > view.bottom) {
    panel.scrollTop += (box.top + box.bottom - top - view.bottom) / 2;
  }
}
