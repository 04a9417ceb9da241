// A splitter sets the share of its parent that the pane before it takes.

const [MIN_SHARE, MAX_SHARE, KEY_STEP] = [0.12, 0.88, 0.03];
const KEYS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function enableSplitter(splitter) {
  const parent = splitter.parentElement;
  const isRow = () => getComputedStyle(parent).flexDirection === "row";
  const key = () => `split ${splitter.dataset.name} ${isRow() ? "row" : "column"}`;
  const share = () => Number(getComputedStyle(parent).getPropertyValue("--share"));

  function apply() {
    parent.style.setProperty("--share", localStorage.getItem(key()));
    splitter.ariaOrientation = isRow() ? "vertical" : "horizontal";
    splitter.ariaValueNow = Math.round(100 * share());
  }

  function set(wanted) {
    localStorage.setItem(key(), Math.min(MAX_SHARE, Math.max(MIN_SHARE, wanted)));
    apply();
  }

  splitter.onpointerdown = (event) => {
    event.preventDefault();
    splitter.setPointerCapture(event.pointerId);
  };
  splitter.onpointermove = ({ pointerId, clientX, clientY }) => {
    if (!splitter.hasPointerCapture(pointerId)) return;
    const { left, top, width, height } = parent.getBoundingClientRect();
    set(isRow() ? (clientX - left) / width : (clientY - top) / height);
  };
  splitter.onkeydown = (event) => {
    if (KEYS[event.key] && !event.altKey) set(share() + KEY_STEP * KEYS[event.key]);
  };
  splitter.ondblclick = () => {
    localStorage.removeItem(key());
    apply();
  };
  addEventListener("resize", apply);
  apply();
}
