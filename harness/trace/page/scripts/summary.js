// What holds for the whole run: the heading, the answers, and the outline behind the slider.

// A run with no depth to speak of gets a low outline, not a solid block.
const MIN_OUTLINE_HEIGHT = 4;

function showSummary() {
  const { title, whose, verdict, facts } = contents;
  document.title = `${title} · kata trace`;
  byId("title").textContent = title;
  byId("whose").textContent = whose;
  filled(byId("verdict"), ["pill", verdict.tone], [`${verdict.label} ${verdict.text}`]);
  refill(
    byId("facts"),
    facts.map(({ label, text, tone }) =>
      html("div", "", html("dt", "", label), html("dd", tone, text)),
    ),
  );
  byId("cut").textContent = contents.left_out;
  byId("cut").hidden = !contents.left_out;
  const { opening } = contents;
  byId("opening").hidden = !opening;
  if (opening) {
    byId("opening").firstElementChild.textContent = opening.text;
    byId("to-opening").textContent = `Step ${formatted(opening.step + 1)}`;
  }
}

/** How deep the calls go at each step. */
function showDepths() {
  const depths = events.map((_, step) => callAt(step).depth + 1);
  const height = Math.max(MIN_OUTLINE_HEIGHT, ...depths);
  const turns = depths.map((depth, step) =>
    depth === depths[step - 1] ? "" : `H${step}V${height - depth}`,
  );
  byId("depths").setAttribute("viewBox", `0 0 ${lastStep} ${height}`);
  refill(
    byId("depths"),
    svg("path", "", { d: `M0 ${height}${turns.join("")}H${lastStep}V${height}z` }),
  );
}
