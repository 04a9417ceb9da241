// The state of the run at any step. Each variable and each object has a history to look it up in.

const { sites, events } = contents.log;
const LOOP_OVER_A_NAME = /^for (?:(.+) in ([\w.]+)|\w+, (.+) in enumerate\(([\w.]+), .+\))$/;

class History {
  steps = [];
  values = [];

  add(step, value) {
    this.steps.push(step);
    this.values.push(value);
  }

  at(step) {
    let [low, high] = [0, this.steps.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.steps[middle] <= step) low = middle + 1;
      else high = middle;
    }
    return this.values[low - 1];
  }
}

function historyIn(histories, key) {
  if (!histories.has(key)) histories.set(key, new History());
  return histories.get(key);
}

const objects = new Map();
const calls = [];
const stepsByLine = new Map();
const prints = [];

/** A constructor goes by its class, as it does where it is called. */
function nameOf(site) {
  if (site.function !== "__init__") return site.function;
  const above = contents.lines
    .slice(0, site.line)
    .map((line) => line.map(([text]) => text).join(""));
  return above.map((line) => line.match(/^\s*class (\w+)/)?.[1]).findLast(Boolean) ?? site.function;
}

function beginCall(index, step) {
  const logged = contents.log.calls[index];
  const parent = calls[logged.parent];
  const call = { ...logged, index, parent, start: step, end: Infinity };
  call.name = nameOf(sites[logged.site]);
  call.depth = parent ? parent.depth + 1 : 0;
  call.root = parent?.root ?? call;
  call.variables = new Map();
  // By the site of each `for`: how many items it has finished with, or null once it has ended.
  call.loops = new Map();
  calls[index] = call;
}

events.forEach((event, step) => {
  if (event.kind === "call") beginCall(event.call, step);
  const call = calls[event.call];
  for (const [name, value] of Object.entries(event.variables ?? {})) {
    historyIn(call.variables, name).add(step, value);
  }
  for (const [number, obj] of Object.entries(event.objects ?? {})) {
    historyIn(objects, Number(number)).add(step, obj);
  }
  const site = sites[event.site];
  // A loop that was left by `break` reports no end, but then a line outside it runs.
  for (const [loop, passes] of call.loops) {
    const isLeft = loop !== event.site && site.loops <= sites[loop].loops;
    if (isLeft && passes.at(step) !== null) passes.add(step, null);
  }
  if (site.kind === "for") {
    const passes = historyIn(call.loops, event.site);
    passes.add(step, event.outcome ? (passes.at(step) ?? -1) + 1 : null);
  }
  if (event.kind === "return" || event.kind === "raise") call.end = step;
  if (event.printed) prints.push({ step, text: event.printed });
  addTo(stepsByLine, event.line, step);
});

const lastStep = events.length - 1;
const callAt = (step) => calls[events[step].call];
const objectAt = (value, step) => objects.get(value?.ref)?.at(step);
const valueAt = (call, name, step) => call.variables.get(name)?.at(step);
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const isSequence = (obj) => ["list", "tuple", "deque"].includes(obj?.kind);
const entriesOf = (obj) =>
  obj.items.map((item, at) => [obj.keys ? obj.keys[at] : at, item]);

function variablesAt(call, step) {
  const all = [...call.variables].map(([name, history]) => [name, history.at(step)]);
  return new Map(all.filter(([, value]) => value !== undefined));
}

/** A call and its callers, from the innermost out. */
function stackOf(call) {
  const stack = [];
  for (let frame = call; frame; frame = frame.parent) stack.push(frame);
  return stack;
}

/** The target of a `for`, and the variable that it goes through. */
const loopAt = (site) => site.source.match(LOOP_OVER_A_NAME)?.slice(1).filter(Boolean) ?? [];

/** Where each running `for` over this variable has got to, as [its target, the index]. */
function loopsOver(name, call, step) {
  return [...call.loops].flatMap(([site, passes]) => {
    const [target, over] = loopAt(sites[site]);
    return over === name && Number.isInteger(passes.at(step)) ? [[target, passes.at(step)]] : [];
  });
}

const loopedOver = new Set(sites.map((site) => loopAt(site)[1]));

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
