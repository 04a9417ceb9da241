// The source with its current line, what that line did, and the prints so far.

const HANGING_INDENT = 4;
const MAX_RESULT_LENGTH = 120;
const MAX_PRINTS = 500;

const lineElements = [];

function buildSource(onLine) {
  contents.lines.forEach((tokens, at) => {
    const pieces = tokens.map(([text, colour]) => (colour ? html("span", colour, text) : text));
    const text = html("span", "text", pieces);
    const indent = text.textContent.match(/^ */)[0].length;
    text.style.setProperty("--hang", `${indent + HANGING_INDENT}ch`);
    const line = html("button", "line", html("span", "gutter", at + 1), text);
    const runs = stepsByLine.get(at + 1)?.length;
    Object.assign(line, { disabled: !runs, tabIndex: -1, onclick: () => onLine(at + 1) });
    if (runs) line.title = `${counted(runs, "step")}. Click for the next.`;
    lineElements.push(line);
  });
  const prose = lineElements.slice(0, contents.docstring_lines);
  const heading = prose[0]?.lastChild.textContent.replace(/^["']+|["']+$/g, "") || "Docstring";
  const code = lineElements.slice(prose.length);
  const blanks = code.findIndex((line) => line.lastChild.textContent.trim());
  refill(
    byId("source"),
    prose.length > 0 && html("details", "", html("summary", "", heading), prose),
    code.slice(blanks),
  );
  byId("prints").hidden = !prints.length;
  moveByArrows(byId("source"));
}

/** How the step came out, or nothing for a plain statement. */
function outcomeOf(step) {
  const event = events[step];
  if (event.kind === "raise") return html("span", "pill bad", event.value);
  if (event.kind === "return" || event.kind === "yield") {
    const result = clipped(textOf(event.value, step), MAX_RESULT_LENGTH);
    return html("span", "pill result", `→ ${result}`);
  }
  if (event.kind !== "branch") return null;
  if (sites[event.site].kind === "for")
    return event.outcome ? null : html("span", "pill", "loop ends");
  return html("span", ["pill", event.outcome ? "good" : "bad"], scalarText(event.outcome));
}

/** A heading, and the detail below it. */
function describe(step) {
  const [event, call] = [events[step], callAt(step)];
  const site = sites[event.site];
  if (event.kind === "call") {
    return [call.parent ? `Called from line ${call.line}` : "Called by the judge", callText(call)];
  }
  if (event.kind === "raise") return [`Line ${event.line}`, `${call.name} raises`];
  const heading = `Line ${event.line} · ${site.source || `the end of ${call.name}`}`;
  if (event.kind === "return" || event.kind === "yield") {
    return [heading, contents.conditions[step] ?? `${call.name} ${event.kind}s`];
  }
  if (event.kind === "branch" && site.kind !== "for") {
    const values = contents.conditions[step] ?? "";
    return [heading, values === scalarText(event.outcome) ? "" : values];
  }
  const changes = [...variablesAt(call, step)]
    .filter(([name, value]) => hasChanged(valueAt(call, name, step - 1), value, step))
    .map(([name, value]) => `${name} = ${clipped(textOf(value, step), MAX_RESULT_LENGTH)}`);
  return [
    heading,
    [contents.conditions[step], ...changes, ...relinked(step)].filter(Boolean).join(" · "),
  ];
}

/** What this step set on nodes, which go by their values alone. */
function relinked(step) {
  return Object.entries(events[step].objects ?? {}).flatMap(([number, obj]) => {
    const node = { ref: Number(number) };
    const before = objectAt(node, step - 1);
    if (!before || obj.kind !== "object" || !isNode(node, step)) return [];
    return entriesOf(obj)
      .filter(([field, value]) => !same(value, fieldOf(before, field)))
      .map(([field, value]) => `${textOf(node, step - 1)}.${field} = ${textOf(value, step)}`);
  });
}

function callText(call) {
  const argument = (name) => `${name}=${textOf(valueAt(call, name, call.start), call.start, 1)}`;
  call.text ??= `${call.name}(${call.parameters.map(argument).join(", ")})`;
  return call.text;
}

/** `viewed` is the call that was chosen in the stack. */
function showSource(step, viewed) {
  for (const line of byId("source").querySelectorAll(".current, .waiting")) {
    Object.assign(line, { className: "line", tabIndex: -1, ariaCurrent: null });
    line.querySelector(".pill")?.remove();
  }
  const stack = stackOf(callAt(step));
  for (const call of stack) lineElements[call.line - 1]?.classList.add("waiting");
  const current = lineElements[events[step].line - 1];
  Object.assign(current, { className: "line current", tabIndex: 0, ariaCurrent: "step" });
  filled(current, "", [outcomeOf(step)]);
  const callee = stack.find((call) => call.parent === viewed);
  keepInView(byId("source"), callee ? lineElements[callee.line - 1] : current);

  const [heading, detail] = describe(step);
  refill(byId("now"), html("div", "faint", heading), html("div", "", detail, outcomeOf(step)));
}

function showPrints(step) {
  const all = prints.filter((print) => print.step <= step);
  const pieces = all
    .slice(-MAX_PRINTS)
    .map((print) => (print.step === step ? html("mark", "", print.text) : print.text));
  const earlier = all.length - pieces.length;
  refill(byId("printed"), earlier > 0 && `… ${counted(earlier, "earlier print")}\n`, pieces);
  byId("printed").scrollTop = byId("printed").scrollHeight;
}
