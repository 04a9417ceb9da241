// Moves through the run: the buttons, the keys, the slider and play.

const SPEEDS = [1, 2, 5, 20];
const MILLISECONDS_A_STEP = 600;

const player = { step: 0, viewed: null, speed: 0, timer: null };

/** `viewed` is the call whose variables are drawn. */
function show(viewed = callAt(player.step)) {
  const { step } = player;
  player.viewed = viewed;
  showSource(step, viewed);
  showStep(step);
  showPrints(step);
  showVariables(viewed, step);
  showStack(step, viewed, show);
  showTree(step, (call) => jumpTo(call.start));
  const position = `Step ${formatted(step + 1)} of ${formatted(events.length)}`;
  byId("position").textContent = position;
  byId("slider").style.setProperty("--done", `${(100 * step) / lastStep}%`);
  Object.assign(byId("slider"), { value: step, ariaValueText: position });
  store("sessionStorage", "trace", JSON.stringify({ run: contents.run, step, raw: [...rawCards] }));
}

function goTo(step) {
  player.step = Math.max(0, Math.min(step, lastStep));
  show();
}

function jumpTo(step) {
  setPlaying(false);
  goTo(step);
}

function setPlaying(isPlaying) {
  clearInterval(player.timer);
  player.timer = isPlaying
    ? setInterval(advance, MILLISECONDS_A_STEP / SPEEDS[player.speed])
    : null;
  byId("play").ariaPressed = String(isPlaying);
  // A screen reader could not keep up.
  byId("now").ariaLive = isPlaying ? "off" : "polite";
}

function advance() {
  goTo(player.step + 1);
  if (player.step === lastStep) setPlaying(false);
}

function togglePlay() {
  if (!player.timer && player.step === lastStep) goTo(0);
  setPlaying(!player.timer);
}

function setSpeed(speed) {
  player.speed = speed % SPEEDS.length;
  byId("speed").textContent = `${SPEEDS[player.speed]}×`;
  setPlaying(Boolean(player.timer));
}

function toggleTheme() {
  const { dataset } = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  dataset.theme = (dataset.theme || usual) === "dark" ? "light" : "dark";
  store("localStorage", "theme", dataset.theme);
}

/** Reads an entry, or with a value writes it. A browser may refuse a file any storage. */
function store(storage, key, value) {
  try {
    return value === undefined ? window[storage].getItem(key) : window[storage].setItem(key, value);
  } catch {
    return null;
  }
}

/** A reload goes on where it was. Another run, even in the same file, opens where it went wrong. */
function firstStep() {
  const saved = JSON.parse(store("sessionStorage", "trace"));
  if (saved?.run !== contents.run) return contents.opening?.step ?? 0;
  for (const id of saved.raw) rawCards.add(id);
  return saved.step;
}

const directionOf = (event) => (event.shiftKey ? -1 : 1);

// By the id of its button: the key for it, and what it does.
const CONTROLS = {
  first: ["home", () => jumpTo(0)],
  back: ["arrowleft", () => jumpTo(player.step - 1)],
  forward: ["arrowright", () => jumpTo(player.step + 1)],
  last: ["end", () => jumpTo(lastStep)],
  over: ["o", (event) => jumpTo(stepOver(player.step, directionOf(event)))],
  out: ["u", (event) => jumpTo(stepOut(player.step, directionOf(event)))],
  play: [" ", togglePlay],
  speed: ["s", () => setSpeed(player.speed + 1)],
  theme: ["t", toggleTheme],
  "to-opening": ["w", () => jumpTo(contents.opening?.step ?? player.step)],
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "?") byId("keys").togglePopover();
  if (event.key === "Enter" && event.target.matches(".value")) {
    event.target.dispatchEvent(new MouseEvent("click"));
  }
  const [, act] = Object.values(CONTROLS).find(([key]) => key === event.key.toLowerCase()) ?? [];
  if (!act) return;
  event.preventDefault();
  act(event);
}

function start() {
  // With one call there is no stack or tree to speak of, and the room is better used.
  if (calls.every((call) => call.index === 0 || (call.is_resumed && !call.parent)))
    document.body.classList.add("one-call");
  else showDepths();
  markRepeats();
  for (const [id, [, act]] of Object.entries(CONTROLS)) byId(id).onclick = act;
  byId("slider").max = lastStep;
  byId("slider").oninput = (event) => jumpTo(Number(event.target.value));
  document.addEventListener("keydown", onKey);
  // Space plays wherever the focus is, so it must not also press the button that has it.
  document.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  moveByArrows(byId("variables"), ".value, .raw");
  moveByArrows(byId("stack"));
  moveByArrows(byId("tree"));
  setSpeed(0);
  goTo(firstStep());
}

document.documentElement.dataset.theme = store("localStorage", "theme") ?? "";
showSummary();
buildSource((line) => jumpTo(nextRunOf(line, player.step)));
if (events.length) start();
else byId("now").textContent = "No step was recorded: no line of a function ran.";
