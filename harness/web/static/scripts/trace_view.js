// The trace's own page, in a dialog that the Back button closes.

import { byId, element, show } from "./elements.js";
import { JobBar } from "./server.js";

export class TraceView {
  #dialog = byId("trace");
  #job = new JobBar(byId("trace-job"));

  constructor(kata, editor) {
    Object.assign(this, { kata, editor });
    byId("close-trace").onclick = () => this.#dialog.close();
    this.#dialog.onclose = () => {
      this.#job.cancel();
      this.#dialog.querySelector("iframe")?.remove();
      if (history.state?.trace) history.back();
    };
    addEventListener("popstate", () => this.#followHistory());
    this.#followHistory();
  }

  open(request) {
    // The step that the page keeps is for a reload, and not for a trace that is asked for anew.
    sessionStorage.removeItem("trace");
    // A reference may have a price by the time that the history comes back to it.
    history.pushState({ trace: request.approach ? "once" : request }, "");
    this.#show(request);
  }

  #followHistory() {
    const request = history.state?.trace;
    if (typeof request === "object") this.#show(request);
    else if (this.#dialog.open) this.#dialog.close();
  }

  async #show(request) {
    byId("trace-remark").replaceChildren();
    this.#dialog.showModal();
    const data = { ...request, text: this.editor.text };
    const reply = await this.#job.run(`/katas/${this.kata}/trace`, data, "Recording");
    if (!reply) return this.#dialog.close();
    show(byId("trace-remark"), reply);
    if (!reply.page) return;
    const frame = element("iframe", { title: "Steps of the run", srcdoc: reply.page });
    frame.onload = () => {
      const inner = frame.contentDocument;
      inner.addEventListener("keydown", ({ key }) => {
        if (key === "Escape" && !inner.querySelector(":popover-open")) this.#dialog.close();
      });
      frame.focus();
    };
    this.#dialog.append(frame);
  }
}
