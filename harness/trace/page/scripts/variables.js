// The panel of variables: it chooses what to draw each one as.

const MAX_CELL_LENGTH = 16;
const MAX_OLD_VALUE_LENGTH = 12;
const MAX_SMALL_TUPLE_LENGTH = 4;
const TABLE_NAME = /grid|matrix|board|table|^dp$/i;

const indexNames = new Set(Object.values(contents.pointers).flat(2));

function card(title, note, drawing) {
  const heading = html("h3", "", title, html("span", "", note));
  const element = html("section", "card", heading, html("div", "drawing", drawing));
  element.dataset.name = title;
  return element;
}

const asCells = (text) => ({
  kind: "list",
  name: "str",
  length: [...text].length,
  items: [...text],
});

/** `owner` has the variable, and `call` has those that point into it. */
function variableOf(name, value, owner, call, step) {
  const old = step === owner.start ? value : valueAt(owner, name, step - 1);
  const variable = { name, value, old, call, step };
  const isIndexed = Object.hasOwn(contents.pointers, name) || loopedOver.has(name);
  if (typeof value === "string" && isIndexed) {
    const before = typeof old === "string" ? asCells(old) : undefined;
    return { ...variable, isText: true, obj: asCells(value), before };
  }
  const [obj, before] = [objectAt(value, step), objectAt(old, step - 1)];
  return { ...variable, obj, before: before?.kind === obj?.kind ? before : undefined };
}

/** An object that is no node is drawn as its fields, such as `groups.parent`. */
function withFields(variable) {
  const { name, value, obj, before, call, step } = variable;
  if (obj?.kind !== "object" || isNode(value, step) || !obj.length) return [variable];
  return entriesOf(obj).map(([field, item]) => {
    const old = before ? fieldOf(before, field) : item;
    const [now, was] = [objectAt(item, step), objectAt(old, step - 1)];
    const comparable = was?.kind === now?.kind ? was : undefined;
    return {
      name: `${name}.${field}`,
      value: item,
      old,
      call,
      step,
      obj: now,
      before: comparable,
    };
  });
}

function isScalar({ name, value, obj, step }) {
  if (!obj || obj.kind === "object" || isNode(value, step)) return true;
  return obj.kind === "tuple" && obj.length <= MAX_SMALL_TUPLE_LENGTH && !loopedOver.has(name);
}

function drawScalar({ name, value, old, step }) {
  const isChanged = !same(old, value);
  const was = isChanged && old !== undefined && !isNode(old, step - 1) && textOf(old, step - 1);
  const element = html(
    "span",
    [
      "scalar",
      isChanged && "changed",
      (indexNames.has(name) || isNode(value, step)) && hueOf(name),
    ],
    html("span", "name", name),
    was && html("del", "", clipped(was, MAX_OLD_VALUE_LENGTH)),
    html("b", "", inline(value, step)),
  );
  element.dataset.name = name;
  return element;
}

/** What it is drawn as, and the drawing. */
function drawContainer(variable) {
  const { name, obj, step } = variable;
  const role = contents.roles[name] ?? (obj.kind === "deque" ? "queue" : "");
  const size = obj.length.toLocaleString("en");
  if (obj.kind === "set") return [`set of ${size}`, drawSet(variable)];
  const graph = role === "graph" && drawAdjacency(variable);
  if (graph) return ["graph", graph];
  if (obj.kind === "dict") return [`${obj.name} of ${size}`, drawPairs(variable)];
  if (role === "heap") return [`heap of ${size}`, drawHeap(variable)];
  const rows = rowsOf(obj, step);
  if (rows && !["stack", "queue"].includes(role) && isTable(name, rows)) {
    return [`${size} × ${rows[0].length}`, drawGrid(variable)];
  }
  const isLong = (item) => objectAt(item, step) && textOf(item, step).length > MAX_CELL_LENGTH;
  const kind = ["stack", "queue"].includes(role) ? role : obj.name;
  const drawing = obj.items.some(isLong) ? drawPairs(variable) : drawArray(variable, role);
  return [`${kind} of ${size}`, drawing];
}

/** Edges and intervals are short rows that no variable picks a column of. */
function isTable(name, rows) {
  const isNamedSo = contents.tables.includes(name) || TABLE_NAME.test(name);
  return isNamedSo || rows[0].length >= MAX_SMALL_TUPLE_LENGTH;
}

/** The containers of the outermost call that this one cannot see, so the input stays in view. */
function inheritedBy(call, own, step) {
  const isShown = (other) =>
    own.some(({ name, value }) => name === other.name && same(value, other.value)) ||
    own.some(({ value }) => value?.ref !== undefined && value.ref === other.value.ref);
  return [...variablesAt(call.root, step)]
    .flatMap(([name, value]) => withFields(variableOf(name, value, call.root, call, step)))
    .filter((variable) => !isScalar(variable) && !isShown(variable));
}

function showVariables(call, step) {
  const own = [...variablesAt(call, step)].flatMap(([name, value]) =>
    withFields(variableOf(name, value, call, call, step)),
  );
  const containerCard = (variable, aside = "") => {
    const [kind, drawing] = drawContainer(variable);
    return card(variable.name, kind + aside, drawing);
  };
  // The order is that of the outermost call, so that nothing moves on entering another.
  const order = [...call.root.variables.keys(), ...call.variables.keys()];
  const cards = [
    ...own.filter((variable) => !isScalar(variable)).map((variable) => containerCard(variable)),
    ...inheritedBy(call, own, step).map((variable) =>
      containerCard(variable, ` · in ${call.root.name}`),
    ),
  ].sort((one, other) => order.indexOf(one.dataset.name) - order.indexOf(other.dataset.name));
  const diagrams = drawLinked(call, step).map(({ title, note, drawing }) =>
    card(title, note, drawing),
  );

  const scalars = own.filter(isScalar).map(drawScalar);
  byId("frame").textContent = `in ${shortCallText(call)}`;
  refill(
    byId("variables"),
    html("div", "scalars", scalars.length ? scalars : html("span", "nothing", "no simple values")),
    side && card("Board", "dots: attacked", drawBoard(step)),
    diagrams,
    cards.length > 0 && html("div", "cards", cards),
  );
  for (const drawing of byId("variables").querySelectorAll(".drawing")) scrollToAction(drawing);
}

/** A drawing that is wider than the panel shows the part where something happens. */
function scrollToAction(drawing) {
  if (drawing.scrollWidth <= drawing.clientWidth) return;
  const action =
    drawing.querySelector(".changed") ?? [...drawing.querySelectorAll(".pointed")].at(-1);
  if (!action) return;
  const offset = action.getBoundingClientRect().left - drawing.getBoundingClientRect().left;
  drawing.scrollLeft = offset - drawing.clientWidth / 2;
}
