// The panel of variables: it chooses what to draw each one as.

const MAX_CELL_LENGTH = 16;
const MAX_OLD_VALUE_LENGTH = 12;
const MAX_SMALL_TUPLE_LENGTH = 4;

// What the run looked into by a varying key: objects by number, and strings by function and name.
const indexed = new Set(
  events.flatMap((event, step) =>
    accessesAt(step)
      .filter((access) => access.of === undefined || !lookups[access.lookup].is_fixed)
      .map((access) => access.of ?? `${callAt(step).site} ${pathText(access)}`),
  ),
);

function isIndexed({ name, value, call }) {
  return indexed.has(typeof value === "string" ? `${call.site} ${name}` : value?.ref);
}

/** `old` is what it held before this step. */
function described(variable) {
  const { value, old, step } = variable;
  if (typeof value === "string" && isIndexed(variable)) {
    const before = typeof old === "string" ? asCells(old) : undefined;
    return { ...variable, isText: true, obj: asCells(value), before };
  }
  const [obj, before] = [objectAt(value, step), objectAt(old, step - 1)];
  return { ...variable, obj, before: before?.kind === obj?.kind ? before : undefined };
}

/** `owner` has the variables, and `call` has those that point into them. */
function variablesOf(owner, call, step) {
  const ownLinks = isNode(owner.instance, step)
    ? linkFields(nodeClassOf(owner.instance, step))
    : [];
  return [...variablesAt(owner, step)]
    .filter(([name]) => !ownLinks.some((field) => name === `self.${field}`))
    .flatMap(([name, value]) => {
      const old = step === owner.start ? value : owner.variables.get(name).history.at(step - 1);
      const findLastWrite = () => lastWriteOfVariable(owner, name, step);
      return withFields(described({ name, value, old, call, step, findLastWrite }));
    });
}

/** An object that is no node is drawn as its fields, such as `groups.parent`. */
function withFields(variable) {
  const { name, value, obj, before, call, step } = variable;
  if (obj?.kind !== "object" || isChip(value, step) || !obj.length) return [variable];
  return entriesOf(obj).map(([field, item], at) => {
    const old = before ? fieldOf(before, field) : item;
    const findLastWrite = () => lastWriteOfItem(value, at, step);
    return described({ name: `${name}.${field}`, value: item, old, call, step, findLastWrite });
  });
}

function isScalar(variable) {
  const { value, obj, step } = variable;
  if (!obj || obj.kind === "object" || isNode(value, step)) return true;
  return obj.kind === "tuple" && obj.length <= MAX_SMALL_TUPLE_LENGTH && !isIndexed(variable);
}

function drawScalar({ name, value, old, call, step, findLastWrite }) {
  const isChanged = !same(old, value);
  const was = isChanged && old !== undefined && !isNode(old, step - 1) && textOf(old, step - 1);
  const points = isNode(value, step) || call.pointers.at(step)?.some(([index]) => index === name);
  const element = html(
    "span",
    ["scalar", isChanged && "changed", points && hueOf(name)],
    html("span", "name", name),
    was && html("del", "", clipped(was, MAX_OLD_VALUE_LENGTH)),
    html("b", "", inline(value, step)),
  );
  element.dataset.name = name;
  return leadingBack(element, findLastWrite);
}

/** What the run used it as. One that it took from at both ends is neither a stack nor a queue. */
function roleOf({ value, obj }) {
  const roles = contents.log.roles[value.ref] ?? [];
  const heap = roles.find((role) => role.endsWith("heap"));
  if (heap) return heap;
  return roles.length === 1 ? roles[0] : obj.kind === "deque" ? "deque" : "";
}

/** What it is drawn as, and how to draw it. */
function pictureOf(variable) {
  const { value, obj, step } = variable;
  const [role, size] = [roleOf(variable), formatted(obj.length)];
  if (obj.kind === "set") return [`${obj.name} of ${size}`, () => drawSet(variable)];
  const graph = contents.graphs[value.ref];
  if (graph) return ["graph", () => drawGraph(variable, graph)];
  if (obj.kind === "dict") return [`${obj.name} of ${size}`, () => drawPairs(variable)];
  if (role.endsWith("heap")) {
    if (isInHeapOrder(obj, role, step)) return [`${role} of ${size}`, () => drawHeap(variable)];
    return [`list of ${size}, not in heap order`, () => drawArray(variable)];
  }
  const rows = !variable.isText && !role && rowsOf(variable);
  if (rows) return [gridSize(variable, rows), () => drawGrid(variable, rows)];
  const isLong = (item) => objectAt(item, step) && textOf(item, step).length > MAX_CELL_LENGTH;
  const draw = () => (obj.items.some(isLong) ? drawPairs(variable) : drawArray(variable, role));
  return [`${role || obj.name} of ${size}`, draw];
}

/** Names what is one and the same container, which no picture of its items can show. */
function sharingOf({ name, value, obj, call, step }) {
  const isShared = (item) => ["list", "deque", "set", "dict"].includes(objectAt(item, step)?.kind);
  const namesOf = (ref) =>
    [...variablesAt(call, step)].flatMap(([other, held]) =>
      held?.ref === ref && other !== name ? [other] : [],
    );
  const aliases = value.ref >= 0 ? namesOf(value.ref) : [];
  const places = Map.groupBy(
    entriesOf(obj).filter(([, item]) => isShared(item)),
    ([, item]) => item.ref,
  );
  const [ref, entries] = [...places].find(([, found]) => found.length > 1) ?? [];
  const keys = entries?.slice(0, MAX_LISTED).map(([key]) => `[${textOf(key, step)}]`) ?? [];
  const all = [
    ...keys,
    ...(entries?.length > MAX_LISTED ? ["…"] : []),
    ...(entries ? namesOf(ref) : []),
  ];
  return [
    aliases.length > 0 && `also named ${aliases.join(", ")}`,
    entries && `${all.join(", ")} are one ${objectAt({ ref }, step).name}`,
  ].filter(Boolean);
}

function containerCard(variable, aside = "") {
  const { name, value, step } = variable;
  const [kind, draw] = pictureOf(variable);
  const findLastWrite = () =>
    Math.max(variable.findLastWrite(), value.ref >= 0 ? lastChangeOf(value, step) : 0);
  const raw = () => rawText(value, step);
  return card({
    id: name + aside,
    title: name,
    note: [kind + aside, ...sharingOf(variable)].join(" · "),
    draw,
    raw,
    findLastWrite,
  });
}

/** The containers of the outermost call that this one cannot see, so the input stays in view. */
function inheritedBy(call, own, step) {
  const isShown = (other) => own.some(({ value }) => value?.ref === other.value.ref);
  return variablesOf(call.root, call, step).filter(
    (variable) => variable.value?.ref >= 0 && !isScalar(variable) && !isShown(variable),
  );
}

function showVariables(call, step) {
  const own = variablesOf(call, call, step);
  // The order is that of the outermost call, so that nothing moves on entering another.
  const order = [...call.root.variables.keys(), ...call.variables.keys()];
  const cards = [
    ...own.filter((variable) => !isScalar(variable)).map((variable) => containerCard(variable)),
    ...inheritedBy(call, own, step).map((variable) =>
      containerCard(variable, ` · in ${call.root.name}`),
    ),
  ].sort((one, other) => order.indexOf(one.dataset.name) - order.indexOf(other.dataset.name));
  const scalars = own.filter(isScalar).map(drawScalar);
  const panel = byId("variables");
  const hadFocus = panel.contains(document.activeElement);
  byId("frame").textContent = `in ${shortCallText(call)}`;
  refill(
    panel,
    html("div", "scalars", scalars.length ? scalars : html("span", "nothing", "no simple values")),
    boardCard(step),
    linkedCards(call, step),
    cards.length > 0 && html("div", "cards", cards),
  );
  if (hadFocus) panel.focus({ preventScroll: true });
  scrollToAction(panel);
}
