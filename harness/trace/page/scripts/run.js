// The state of the run at any step. Each variable and each object has a history to look it up in.

const { sites, lookups, events } = contents.log;

class History {
  steps = [];
  values = [];

  add(step, value) {
    this.steps.push(step);
    this.values.push(value);
  }

  /** How many entries it has up to this step. */
  countAt(step) {
    let [low, high] = [0, this.steps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.steps[middle] <= step) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  at(step) {
    return this.values[this.countAt(step) - 1];
  }

  /** The step of the last entry before this step, or else of the first. */
  lastBefore(step) {
    return this.steps[Math.max(0, this.countAt(step - 1) - 1)];
  }
}

function historyIn(histories, key) {
  if (!histories.has(key)) histories.set(key, new History());
  return histories.get(key);
}

const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isLoop = (access) => lookups[access.lookup].kind.endsWith("loop");

const objects = new Map();
// A variable's history has every write, even of the value that it had.
const variableHistories = new Map();
const calls = [];
const stepsByLine = new Map();
const prints = [];

/** A constructor goes by its class, as it does where it is called. */
function nameOf(site) {
  if (site.function !== "__init__") return site.function;
  const above = range(site.line).map((at) => lineText(at + 1));
  return above.map((line) => line.match(/^\s*class (\w+)/)?.[1]).findLast(Boolean) ?? site.function;
}

function lineText(line) {
  return contents.lines[line - 1].map(([text]) => text).join("");
}

function beginCall(index, step) {
  const logged = contents.log.calls[index];
  const parent = calls[logged.parent];
  const call = { ...logged, index, parent, start: step, end: Infinity };
  call.name = nameOf(sites[logged.site]);
  call.depth = parent ? parent.depth + 1 : 0;
  call.root = parent?.root ?? call;
  call.owners = new Map(Object.entries(logged.owners ?? {}));
  call.variables = new Map();
  call.pointers = new History();
  // By the site of each `for`: the items that it has got to.
  call.cursors = new Map();
  calls[index] = call;
}

/** Calls that share a variable, by a closure or by `self`, share its history. */
function recordVariables(call, event, step) {
  for (const [name, value] of Object.entries(event.variables ?? {})) {
    const isField = name.startsWith("self.") && call.instance?.ref !== undefined;
    const owner = isField ? `#${call.instance.ref}` : (call.owners.get(name) ?? call.index);
    const history = historyIn(variableHistories, `${owner} ${name}`);
    if (!call.variables.has(name)) call.variables.set(name, { history, since: step });
    if (!same(history.at(step), value)) history.add(step, value);
  }
  for (const name of writtenAt(step)) {
    const history = call.variables.get(name)?.history;
    if (history && history.steps.at(-1) !== step) history.add(step, history.at(step));
  }
}

function writtenAt(step) {
  const { kind, site, outcome } = events[step];
  return kind === "raise" || (sites[site].kind === "for" && !outcome) ? [] : sites[site].writes;
}

function recordObjects(event, step) {
  for (const [number, change] of Object.entries(event.objects ?? {})) {
    const history = historyIn(objects, Number(number));
    const isSplice = change && !change.kind;
    history.add(step, isSplice ? spliced(history.at(step), change) : (change ?? undefined));
  }
}

function spliced(old, { length, start, stop, items, keys }) {
  const joined = (all, part) => all.slice(0, start).concat(part, all.slice(stop));
  return { ...old, length, items: joined(old.items, items), keys: keys && joined(old.keys, keys) };
}

function recordCursors(call, event, step) {
  // A loop that was left by `break` reports no end, but then a line outside it runs.
  for (const [loop, cursors] of event.kind === "raise" ? [] : call.cursors) {
    const isLeft = !sites[event.site].loops.includes(loop);
    if (isLeft && cursors.at(step).length) cursors.add(step, []);
  }
  if (sites[event.site].kind === "for") {
    historyIn(call.cursors, event.site).add(step, (event.accesses ?? []).filter(isLoop));
  }
}

events.forEach((event, step) => {
  if (event.kind === "call") beginCall(event.call, step);
  const call = calls[event.call];
  recordVariables(call, event, step);
  recordObjects(event, step);
  recordCursors(call, event, step);
  if (step in contents.pointer_changes) {
    call.pointers.add(
      step,
      contents.pointer_changes[step].map((index) => contents.pointers[index]),
    );
  }
  if (event.kind === "return" || event.kind === "raise") call.end = step;
  if (event.printed) prints.push({ step, text: event.printed });
  addTo(stepsByLine, event.line, step);
});

const lastStep = events.length - 1;
const callAt = (step) => calls[events[step].call];
const accessesAt = (step) => events[step].accesses ?? [];
const isSequence = (obj) => ["list", "tuple", "deque"].includes(obj?.kind);
const entriesOf = (obj) => obj.items.map((item, at) => [obj.keys ? obj.keys[at] : at, item]);
const fieldOf = (obj, name) => obj?.items[obj.keys?.indexOf(name)];

/** A value is a reference to an object, or the object itself as it was at one moment. */
function objectAt(value, step) {
  return value?.kind ? value : objects.get(value?.ref)?.at(step);
}

function valueAt(call, name, step) {
  const variable = call.variables.get(name);
  return variable?.since <= step ? variable.history.at(step) : undefined;
}

/** The value of a variable, or of the fields that are taken from it in turn. */
function valueOfPath(call, [name, ...fields], step) {
  const start = valueAt(call, name, step);
  return fields.reduce((value, field) => fieldOf(objectAt(value, step), field), start);
}

function variablesAt(call, step) {
  const all = [...call.variables.keys()].map((name) => [name, valueAt(call, name, step)]);
  return new Map(all.filter(([, value]) => value !== undefined));
}

/** The accesses that each running `for` of this call made for its present pass. */
function cursorsAt(call, step) {
  return [...call.cursors.values()].flatMap((cursors) => cursors.at(step) ?? []);
}

/** A call and its callers, from the innermost out. */
function stackOf(call) {
  const stack = [];
  for (let frame = call; frame; frame = frame.parent) stack.push(frame);
  return stack;
}

/** The nearest step in that direction whose call is wanted, or else the end of the run. */
function seek(from, direction, isWanted) {
  let step = from + direction;
  while (step > 0 && step < lastStep && !isWanted(callAt(step))) step += direction;
  return step;
}

function stepOver(from, direction) {
  return seek(from, direction, (call) => call.depth <= callAt(from).depth);
}

function stepOut(from, direction) {
  const left = callAt(from);
  return seek(from, direction, (call) => call.depth < left.depth || call.root !== left.root);
}

function nextRunOf(line, from) {
  const steps = stepsByLine.get(line);
  return steps.find((step) => step > from) ?? steps[0];
}
