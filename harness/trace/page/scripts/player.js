// Moves through the run: the buttons, the keys, the slider and play.

const SPEEDS = [1, 2, 5, 20];
const MILLISECONDS_A_STEP = 600;

const player = { step: 0, speed: 0, timer: null };

/** `viewed` is the call whose variables are drawn. */
function show(viewed = callAt(player.step)) {
  const { step } = player;
  showSource(step, viewed);
  showPrints(step);
  showVariables(viewed, step);
  showStack(step, viewed, show);
  showTree(step, (call) => jumpTo(call.start));
  const position = `Step ${(step + 1).toLocaleString("en")} of ${events.length.toLocaleString("en")}`;
  byId("position").textContent = position;
  byId("slider").style.setProperty("--done", `${(100 * step) / lastStep}%`);
  Object.assign(byId("slider"), { value: step, ariaValueText: position });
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
  dataset.theme = (dataset.theme ?? usual) === "dark" ? "light" : "dark";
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
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "?") byId("keys").togglePopover();
  // Space presses a button that was reached by Tab, as it does on any page.
  if (event.key === " " && event.target.matches("summary, button:not(.line, .call)")) return;
  const [, act] = Object.values(CONTROLS).find(([key]) => key === event.key.toLowerCase()) ?? [];
  if (!act) return;
  event.preventDefault();
  act(event);
}

function start() {
  // With one call there is no stack or tree to speak of, and the room is better used.
  if (calls.length === 1) document.body.classList.add("one-call");
  else showDepths();
  markRepeats();
  for (const [id, [, act]] of Object.entries(CONTROLS)) {
    byId(id).onclick = act;
    // A click leaves the focus where it was, so that Space still plays.
    byId(id).onmousedown = (event) => event.preventDefault();
  }
  byId("slider").max = lastStep;
  byId("slider").oninput = (event) => jumpTo(Number(event.target.value));
  document.addEventListener("keydown", onKey);
  moveByArrows(byId("stack"));
  moveByArrows(byId("tree"));
  setSpeed(0);
  show();
}

showSummary();
buildSource((line) => jumpTo(nextRunOf(line, player.step)));
if (events.length) start();
else byId("now").textContent = "No step was recorded: no line of a function ran.";
