// The source with its current line, and the prints so far.

const HANGING_INDENT = 4;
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
}

function showPrints(step) {
  const all = prints.filter((print) => print.step <= step);
  const pieces = all.slice(-MAX_PRINTS).map((print, at, shown) => {
    const isAfterGap = shown[at - 1]?.step < contents.end_step && print.step >= contents.end_step;
    const text = print.step === step ? html("mark", "", print.text) : print.text;
    return [isAfterGap && "\n… steps are left out here\n", text];
  });
  const earlier = all.length - pieces.length;
  refill(byId("printed"), earlier > 0 && `… ${counted(earlier, "earlier print")}\n`, pieces);
  byId("printed").scrollTop = byId("printed").scrollHeight;
}
