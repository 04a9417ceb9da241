// The Interview tab of a strict mock: questions both ways.

import { byId, show } from "./elements.js";
import { JobBar } from "./server.js";

export class Interview {
  #place = byId("interview");
  #job = new JobBar(byId("interview-job"));

  constructor(kata, editor, tabs) {
    Object.assign(this, { kata, editor, tabs });
    this.#place.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#send(event.target);
    });
  }

  async open() {
    this.tabs.select("interview");
    await this.refresh();
    this.#focus();
  }

  /** Gives whether the interviewer wants something before the submission. */
  async hasQuestionFirst() {
    const reply = await this.refresh({ submitting: "yes" });
    if (reply && !reply.step && !reply.error) return false;
    this.tabs.select("interview");
    this.#focus();
    return true;
  }

  async refresh(data = {}) {
    const reply = await this.#request(data);
    if (reply) show(this.#place, reply);
    return reply;
  }

  async #request(data) {
    this.#place.ariaBusy = true;
    const address = `/katas/${this.kata}/interview`;
    const reply = await this.#job.run(address, { text: this.editor.text, ...data }, "Listening");
    this.#place.ariaBusy = false;
    return reply;
  }

  async #send(form) {
    if (this.#place.ariaBusy === "true") return;
    const { step } = form.dataset;
    const reply = await this.#request({ step, answer: form.elements.answer.value });
    if (!reply) return;
    if (reply.error) return void (form.querySelector("output").value = reply.error);
    show(this.#place, reply);
    this.#focus(step === "ask" ? step : reply.step);
  }

  #focus(step) {
    const field = this.#place.querySelector(step ? `[data-step=${step}] input` : "input, .primary");
    (this.#place.querySelector(".buttons .primary") ?? field)?.focus();
    this.#place.scrollTop = this.#place.scrollHeight;
  }
}
