import { byId } from "./elements.js";

const nameOf = (tab) => tab.getAttribute("aria-controls");

/** `onChoice` gets the name of each tab that the learner picks. The arrow keys move among them. */
export class Tabs {
  #tabs;

  constructor(list, onChoice = (name) => this.select(name)) {
    this.#tabs = [...list.querySelectorAll("[role=tab]")];
    this.#tabs.forEach((tab, at) => {
      tab.onclick = () => onChoice(nameOf(tab));
      tab.onkeydown = ({ key, altKey }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        if (!step || altKey) return;
        const next = this.#tabs.at((at + step) % this.#tabs.length);
        next.focus();
        next.click();
      };
    });
    this.select();
  }

  /** An unknown name selects the first. */
  select(name) {
    const chosen = this.#tabs.find((tab) => nameOf(tab) === name) ?? this.#tabs[0];
    this.current = nameOf(chosen);
    for (const tab of this.#tabs) {
      tab.ariaSelected = tab === chosen;
      tab.tabIndex = tab === chosen ? 0 : -1;
      byId(nameOf(tab)).hidden = tab !== chosen;
    }
  }
}
