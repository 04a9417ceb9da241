// Says in words what one step did: its condition, what it wrote and what it read.

const MAX_RESULT_LENGTH = 120;
const MAX_OPERAND_LENGTH = 60;
const MAX_LISTED = 6;

const short = (value, step) => clipped(textOf(value, step), MAX_RESULT_LENGTH);

/** How the step came out, or nothing for a plain statement. */
function outcomeOf(step) {
  const event = events[step];
  if (event.kind === "raise") return html("span", "pill bad", event.value);
  if (event.kind === "return" || event.kind === "yield") {
    return html("span", "pill result", `→ ${short(event.value, step)}`);
  }
  if (event.kind !== "branch") return null;
  if (sites[event.site].kind === "for")
    return event.outcome ? null : html("span", "pill", "loop ends");
  return html("span", ["pill", event.outcome ? "good" : "bad"], scalarText(event.outcome));
}

/** The condition with the values that it met. One ellipsis stands for all that it skipped. */
function conditionAt(step) {
  const { site, seen, outcome } = events[step];
  const { pieces, endings } = sites[site];
  if (!seen || !pieces.length) return "";
  const last = Math.max(...Object.keys(seen));
  const parts = pieces.slice(0, pieces.indexOf(last) + 1).map((piece) => {
    if (typeof piece === "string") return piece;
    return piece in seen ? clipped(textOf(seen[piece], step, 2), MAX_OPERAND_LENGTH) : "…";
  });
  const text = parts.join("") + endings[last];
  return text === scalarText(outcome) ? "" : text;
}

/** The container of an access, with the keys that the run used, as in `dp[4]`. */
function containerText(access, step) {
  const outer = outerAccess(access, step);
  return outer && !outer.range ? placeText(outer, step) : lookups[access.lookup].container;
}

const placeText = (access, step) =>
  `${containerText(access, step)}[${access.from_end ?? textOf(access.key, step)}]`;

/** Those of a step's accesses that are to one cell, and lead to no other access. */
function cellAccesses(step) {
  const all = accessesAt(step);
  const outers = new Set(all.map((access) => outerAccess(access, step)));
  return all.filter((access) => !outers.has(access) && !access.range && !isLoop(access));
}

function storesAt(step) {
  return cellAccesses(step)
    .filter(isWrite)
    .flatMap((access) => {
      const obj = objectAt({ ref: access.of }, step);
      const key = keyOf(access.key, step);
      const at = obj?.keys ? obj.keys.findIndex((other) => keyOf(other, step) === key) : access.key;
      const item = access.moved ? undefined : obj?.items[at];
      return item === undefined ? [] : [`${placeText(access, step)} = ${short(item, step)}`];
    });
}

/** A long container goes by the items that it gained, or else by its length. */
function containerChange(name, value, step) {
  const [before, obj] = [objectAt(value, step - 1), objectAt(value, step)];
  if (obj.length <= MAX_INLINE) return `${name} = ${short(value, step)}`;
  const isAppended =
    isSequence(obj) && obj.length === before.length + 1 && obj.length === obj.items.length;
  const gained = isAppended ? range(obj.length).filter(changesIn({ obj, before, step })) : [];
  if (gained.length !== 1) return `${name} has ${counted(obj.length, "item")}`;
  return `${name}[${gained[0]}] = ${short(obj.items[gained[0]], step)}`;
}

/** What changed in a variable's container, or in one of its rows, other than by a store. */
function changesInside({ name, value, obj, isText }, step) {
  if (!obj || isText || isNode(value, step) || !isAltered(value, step)) return [];
  if (isNested(value, step)) return [`${name} = ${short(value, step)}`];
  const stored = new Set(
    accessesAt(step).flatMap((access) => (isWrite(access) && !access.range ? [access.of] : [])),
  );
  const isOtherwise = (item) =>
    !stored.has(item?.ref) &&
    !isNode(item, step) &&
    objectAt(item, step - 1) &&
    objectAt(item, step - 1) !== objectAt(item, step) &&
    objectAt(item, step);
  if (isOtherwise(value)) return [containerChange(name, value, step)];
  return entriesOf(obj)
    .filter(([, item]) => isOtherwise(item))
    .map(([key, item]) => containerChange(`${name}[${textOf(key, step)}]`, item, step));
}

/** What this step set on nodes, which go by their values alone. */
function relinked(step) {
  return Object.keys(events[step].objects ?? {}).flatMap((number) => {
    const node = { ref: Number(number) };
    const [before, obj] = [objectAt(node, step - 1), objectAt(node, step)];
    if (!before || obj?.kind !== "object" || !isNode(node, step)) return [];
    return entriesOf(obj)
      .filter(([field, value]) => !same(value, fieldOf(before, field)))
      .map(([field, value]) => `${textOf(node, step - 1)}.${field} = ${textOf(value, step)}`);
  });
}

function writesAt(step) {
  const call = callAt(step);
  const assigned = writtenAt(step);
  const changes = variablesOf(call, call, step).flatMap((variable) => {
    const { name, value, old } = variable;
    const isSet = assigned.includes(name) || !same(old, value);
    return isSet ? [`${name} = ${short(value, step)}`] : changesInside(variable, step);
  });
  return [...storesAt(step), ...changes, ...relinked(step)];
}

/** A container that was read is left out, since the step may have changed it since. */
function readsAt(step) {
  const reads = new Map();
  for (const access of cellAccesses(step)) {
    const { kind } = lookups[access.lookup];
    const isLasting = !["list", "deque", "set", "dict"].includes(
      objectAt(access.value, step)?.kind,
    );
    if (access.value === undefined || kind === "membership" || !isLasting) continue;
    const element = html("span", "", `${placeText(access, step)} is ${short(access.value, step)}`);
    const holder = { ref: access.of };
    const canFollow = !access.moved && objectAt(holder, step);
    if (canFollow) leadingBack(element, () => lastWriteOfKey(holder, access.key, step));
    reads.set(element.textContent, element);
  }
  return [...reads.values()];
}

/** The lookup that failed, then the values of the line's variables. */
function crashValues(step) {
  const { line, site } = events[step];
  const last = accessesAt(step).at(-1);
  const facts = [];
  if (last?.failed) {
    const path = lookups[last.lookup].path;
    const text = outerAccess(last, step)?.value ?? valueOfPath(callAt(step), path, step);
    const obj = last.of === undefined ? rowAt(text, step) : objectAt({ ref: last.of }, step);
    const size = obj ? `, and ${containerText(last, step)} has ${counted(obj.length, "item")}` : "";
    facts.push(`There is no ${placeText(last, step)}${size}`);
  }
  const own = sites.filter(
    (other) => other.function === sites[site].function && other.line <= line,
  );
  const start = Math.max(...own.filter((other) => other.source).map((other) => other.line));
  const names = new Set(
    own.filter((other) => other.line === start).flatMap((other) => other.reads),
  );
  for (const name of names) {
    const value = valueAt(callAt(step), name, step);
    const isLong =
      objectAt(value, step)?.length > MAX_INLINE || textOf(value, step).length > MAX_OPERAND_LENGTH;
    if (value !== undefined && !isLong) facts.push(`${name} = ${textOf(value, step)}`);
  }
  return facts;
}

function callText(call) {
  const argument = (name) => `${name}=${textOf(valueAt(call, name, call.start), call.start, 1)}`;
  call.text ??= `${call.name}(${call.is_resumed ? "…" : call.parameters.map(argument).join(", ")})`;
  return call.text;
}

/** A heading, and the facts below it. */
function describe(step) {
  const [event, call] = [events[step], callAt(step)];
  const site = sites[event.site];
  if (event.kind === "call" && call.is_resumed) {
    return [
      `At line ${event.line}, after steps that are left out`,
      [`${call.name} is running. Its values were written before this.`],
    ];
  }
  if (event.kind === "call") {
    return [
      call.parent ? `Called from line ${call.line}` : "Called by the judge",
      [callText(call)],
    ];
  }
  if (event.kind === "raise") {
    const facts = event.is_origin ? crashValues(step) : [`The exception leaves ${call.name}`];
    return [`Line ${event.line} · ${lineText(event.line).trim()}`, facts];
  }
  const heading = `Line ${event.line} · ${site.source || `the end of ${call.name}`}`;
  const gives =
    (event.kind === "return" || event.kind === "yield") && `${call.name} ${event.kind}s`;
  const condition = conditionAt(step);
  return [heading, [condition ? html("span", "condition", condition) : gives, ...writesAt(step)]];
}

function listed(items) {
  const all = items.filter(Boolean);
  const shown = all.length > MAX_LISTED ? [...all.slice(0, MAX_LISTED), "…"] : all;
  return shown.map((item, at) => [at ? " · " : "", item]);
}

function showStep(step) {
  const [heading, [first, ...others]] = describe(step);
  const reads = readsAt(step);
  const outcome = outcomeOf(step);
  // The outcome stands next to the condition, and before what else the line changed.
  const hasOwnOutcome = first && outcome && events[step].kind !== "raise";
  const facts = hasOwnOutcome
    ? listed([[first, " ", outcome], ...others])
    : [listed([first, ...others]), outcome && " ", outcome];
  refill(
    byId("now"),
    html("div", "faint", heading),
    html("div", "", facts),
    reads.length > 0 && html("div", "faint reads", listed(reads)),
  );
}
