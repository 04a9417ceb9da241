// The call stack, and the tree of the calls so far.

const MAX_FRAMES = 50;
const CALLS_AROUND = 100;
const MAX_INDENT = 10;

/** Marks the calls of a recursive function whose arguments it has had before. */
function markRepeats() {
  const recursive = new Set(
    calls.filter((call) => call.site === call.parent?.site).map((call) => call.site),
  );
  const met = new Set();
  const hasArguments = (call) => call.parameters.length > 0 && !call.is_resumed;
  for (const call of calls.filter((call) => recursive.has(call.site) && hasArguments(call))) {
    // In a search, the same arguments are the same work only if all else is the same too.
    const names = contents.is_search ? [...call.parameters, ...call.shared] : call.parameters;
    const values = names.map((name) => valueAt(call, name, call.start));
    const receiver = isNode(call.instance, call.start) && call.instance;
    const fingerprints = values.map((value) => fingerprint(value, call.start));
    const key = JSON.stringify([call.site, receiver, fingerprints]);
    // Every leaf of a tree calls with None, and that is no waste.
    call.isRepeat = met.has(key) && !values.includes(null);
    met.add(key);
  }
}

/** A container goes by what it holds, and an object by its identity. */
function fingerprint(value, step) {
  const obj = objectAt(value, step);
  if (!obj || obj.kind === "object") return value;
  return isNode(value, step) ? value : rawText(value, step, (node) => `#${node.ref}`);
}

/** In a narrow panel, the values alone. */
function shortCallText(call) {
  const argument = (name) => textOf(valueAt(call, name, call.start), call.start, 1);
  call.shortText ??= `${call.name}(${call.is_resumed ? "…" : call.parameters.map(argument).join(", ")})`;
  return call.shortText;
}

function callRow(call, classes, onCall, before, ...after) {
  const label = html("span", "label", shortCallText(call));
  const row = html("button", ["call", ...classes], before, label, after);
  row.dataset.call = call.index;
  const tabIndex = classes.includes("current") ? 0 : -1;
  return Object.assign(row, { title: callText(call), tabIndex, onclick: () => onCall(call) });
}

/** The focus stays on the row of the same call, or else goes to the current one. */
function replaceRows(panel, rows) {
  const focused = panel.contains(document.activeElement) && document.activeElement.dataset.call;
  refill(panel, rows);
  const current = panel.querySelector(".current");
  keepInView(panel, current);
  if (focused) {
    (panel.querySelector(`[data-call="${focused}"]`) ?? current).focus({ preventScroll: true });
  }
}

const gap = (count, noun) => count > 0 && html("div", "gap", `… ${counted(count, noun)}`);

function showStack(step, viewed, onCall) {
  const stack = stackOf(callAt(step));
  const rows = stack.slice(0, MAX_FRAMES).map((call, at) => {
    const line = html(
      "span",
      "ending faint",
      `line ${at ? stack[at - 1].line : events[step].line}`,
    );
    return callRow(call, [call === viewed && "current"], onCall, null, line);
  });
  replaceRows(byId("stack"), [rows, gap(stack.length - rows.length, "more call")]);
}

function endingOf(call) {
  const { kind, value } = events[call.end];
  if (kind === "raise") return html("span", "ending bad", `✗ ${value}`);
  if (value === null) return null;
  const tone = [0, false].includes(value) ? "faint" : "good";
  return html("span", ["ending", tone], `→ ${textOf(value, call.end, 1)}`);
}

/** Each call comes after its caller, though a generator's callees may start much later. */
function callsInTreeOrder() {
  const callees = Map.groupBy(calls, (call) => call.parent);
  const [ordered, waiting] = [[], (callees.get(undefined) ?? []).toReversed()];
  while (waiting.length) {
    ordered.push(waiting.pop());
    waiting.push(...(callees.get(ordered.at(-1)) ?? []).toReversed());
  }
  return ordered;
}

const treeOrder = callsInTreeOrder();

function showTree(step, onCall) {
  const begun = treeOrder.filter((call) => call.start <= step);
  const position = begun.indexOf(callAt(step));
  const first = Math.max(0, position - CALLS_AROUND);
  const shown = begun.slice(first, position + CALLS_AROUND);
  const outdent = Math.max(0, callAt(step).depth - MAX_INDENT);
  const rows = shown.map((call) => {
    const guides = html("span", "guides");
    guides.style.setProperty("--depth", Math.min(Math.max(0, call.depth - outdent), MAX_INDENT));
    const isFinished = call.end <= step;
    const classes = [call === callAt(step) && "current", isFinished && "finished"];
    const repeat = call.isRepeat && html("span", "repeat", "↻");
    if (repeat) repeat.title = "A repeat: it was called with these arguments before";
    const row = callRow(call, classes, onCall, guides, repeat, isFinished && endingOf(call));
    return [
      call.start === contents.end_step && html("div", "gap", "… and after the gap, still running:"),
      row,
    ];
  });
  const repeats = begun.filter((call) => call.isRepeat).length;
  // Of the calls in a gap nothing is known, not even their count.
  const count = step < (contents.end_step ?? Infinity) ? formatted(begun.length) : "";
  byId("call-count").textContent = `${count}${count && repeats ? ` · ${repeats} ↻ repeated` : ""}`;
  const later = begun.length - first - shown.length;
  replaceRows(byId("tree"), [gap(first, "earlier call"), rows, gap(later, "later call")]);
}
