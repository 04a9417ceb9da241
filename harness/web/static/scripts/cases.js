// The examples and the learner's own cases, edited in place. Own ones are saved once they are legal.

import { byId, debounced, element, notice } from "./elements.js";
import { post } from "./server.js";

const [VALIDATION_DELAY, RETRY_DELAY] = [250, 1000];
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const button = (label, onclick) => element("button", { className: "button", onclick }, label);

export class Cases {
  // Each has its `fields` as they are typed, and as they are `stored` if they are.
  #cases = [];
  #chosen = 0;
  #queue = Promise.resolve();
  #commitSoon = debounced(() => this.#commitAll(), VALIDATION_DELAY);

  constructor(kata, onTrace) {
    Object.assign(this, { address: `/katas/${kata}/cases`, onTrace });
    const left = JSON.parse(sessionStorage.getItem(this.address));
    if (left) [this.#cases, this.#chosen] = left;
    addEventListener("pagehide", () => {
      sessionStorage.setItem(this.address, JSON.stringify([this.#cases, this.#chosen]));
    });
    addEventListener("focus", () => this.#inTurn(() => this.#load()));
    this.#inTurn(() => this.#load().then(() => this.#draw())).then(() => this.#commitAll());
  }

  /** Gives the fields of them all, or null after showing one that is not legal. */
  async legalFields() {
    await this.#commitAll();
    const broken = this.#cases.findIndex((one) => one.problem?.field);
    if (broken < 0) return this.#cases.map((one) => one.fields);
    this.#choose(broken);
    return null;
  }

  /** Gives the error, if it could not be kept. */
  keep(fields) {
    return this.#inTurn(async () => {
      const { error } = await post(`${this.address}/change`, { new: fields });
      await this.#load();
      return error;
    });
  }

  #inTurn(work) {
    return (this.#queue = this.#queue.then(work));
  }

  /** Takes what the file has now, and leaves in place what is being edited. */
  async #load() {
    const { examples, own, warnings, error } = await post(this.address);
    byId("case-warnings").replaceChildren(...(error ? [error] : warnings).map(notice));
    if (error) return;
    const before = this.#cases;
    const known = (stored, isOwn) =>
      before.find((one) => one.isOwn === isOwn && same(one.stored, stored)) ?? {
        fields: { ...stored },
        stored,
        isOwn,
      };
    const kept = own.map((stored) => known(stored, true));
    const isUnsaved = (one) => one.isOwn && !kept.includes(one) && (one.problem || !one.stored);
    this.#cases = [
      ...examples.map((stored) => known(stored, false)),
      ...kept,
      ...before.filter(isUnsaved),
    ];
    if (!same(before, this.#cases)) this.#choose(Math.min(this.#chosen, this.#cases.length - 1));
  }

  #commitAll() {
    return Promise.all(this.#cases.map((one) => this.#commit(one)));
  }

  #commit(one) {
    return this.#inTurn(async () => {
      const fields = { ...one.fields };
      if (!this.#cases.includes(one) || (same(fields, one.stored) && !one.problem)) return;
      const reply = await (one.isOwn
        ? post(`${this.address}/change`, { old: one.stored, new: fields })
        : post(`${this.address}/validate`, { fields }));
      one.problem = reply.error ? reply : null;
      if (reply.stored) one.stored = reply.stored;
      if (reply.isUnanswered) setTimeout(() => this.#commitSoon(), RETRY_DELAY);
      this.#drawState();
    });
  }

  #choose(at) {
    this.#chosen = at;
    this.#draw();
  }

  #add(fields) {
    this.#cases.push({ fields: { ...fields }, stored: null, isOwn: true });
    this.#choose(this.#cases.length - 1);
    byId("case-fields").querySelector("textarea").focus();
    this.#commit(this.#cases.at(-1));
  }

  #remove(one) {
    this.#inTurn(async () => {
      const reply = one.stored ? await post(`${this.address}/change`, { old: one.stored }) : {};
      one.problem = reply.error ? reply : null;
      if (!reply.error) this.#cases = this.#cases.filter((other) => other !== one);
      this.#choose(Math.min(this.#chosen, this.#cases.length - 1));
      byId("case-chips").children[this.#chosen].focus();
    });
  }

  #restore(one) {
    Object.assign(one, { fields: { ...one.stored }, problem: null });
    this.#draw();
    byId("case-chips").children[this.#chosen].focus();
  }

  #draw() {
    const one = this.#cases[this.#chosen];
    if (!one) return;
    const fields = Object.entries(one.fields).map(([name, value], at) => {
      const box = element("textarea", { value, name, rows: 1, spellcheck: false });
      box.setAttribute("aria-describedby", `field-problem-${at}`);
      box.oninput = () => {
        one.fields[name] = box.value;
        this.#commitSoon();
      };
      const problem = element("output", { id: `field-problem-${at}`, className: "bad" });
      return element("div", {}, element("label", {}, element("span", {}, name), box), problem);
    });
    byId("case-fields").replaceChildren(...fields);
    this.#drawState();
  }

  /** Draws all but the fields themselves, which may be in use. */
  #drawState() {
    const one = this.#cases[this.#chosen];
    const boxes = [...byId("case-fields").querySelectorAll("textarea")];
    for (const box of boxes) {
      const isAtFault = Boolean(one.problem) && (one.problem.field ?? boxes[0].name) === box.name;
      box.ariaInvalid = isAtFault;
      box.parentElement.nextElementSibling.value = isAtFault ? one.problem.error : "";
    }
    const chips = this.#cases.map((other, at) => this.#chip(other, at));
    refill(byId("case-chips"), [...chips, button("+ Add a case", () => this.#add(one.fields))]);
    const buttons = [button("Trace it", () => this.onTrace(one.fields))];
    if (one.isOwn) buttons.push(button("Remove", () => this.#remove(one)));
    else if (!same(one.fields, one.stored)) {
      const keepAsOwn = ({ fields } = one) => (this.#restore(one), this.#add(fields));
      buttons.push(
        button("Keep as my own", () => keepAsOwn()),
        button("Restore", () => this.#restore(one)),
      );
    }
    refill(byId("case-buttons"), buttons);
  }

  #chip(one, at) {
    const number = 1 + this.#cases.slice(0, at).filter((other) => other.isOwn === one.isOwn).length;
    const edited = one.isOwn || same(one.fields, one.stored) ? "" : ", edited";
    const chip = button(`${one.isOwn ? "My case" : "Example"} ${number}${edited}`, () =>
      this.#choose(at),
    );
    chip.ariaPressed = at === this.#chosen;
    chip.classList.toggle("bad", Boolean(one.problem));
    return chip;
  }
}

/** Keeps the focus at its place in the row. */
function refill(row, buttons) {
  const focused = [...row.children].indexOf(document.activeElement);
  row.replaceChildren(...buttons);
  buttons[focused]?.focus();
}
