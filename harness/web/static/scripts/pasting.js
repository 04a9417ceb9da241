import { byId, element, show } from "./elements.js";
import { JobBar } from "./server.js";

const form = byId("paste");
const job = new JobBar(byId("add-job"));
const key = `paste ${location.search}`;
const typed = () => Object.fromEntries(new FormData(form));

for (const [name, value] of Object.entries(JSON.parse(sessionStorage.getItem(key)) ?? {})) {
  form.elements[name].value = value;
}
addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(typed())));

/** The catalogue may have the problem already, and then the error ends in a command for it. */
function withLink(error) {
  const [before, kata, after] = error.split(/kata start (\w+)/);
  return kata ? [before, element("a", { href: `/katas/${kata}` }, "open it"), after] : [error];
}

form.onsubmit = async (event) => {
  event.preventDefault();
  const problem = form.querySelector("output");
  problem.replaceChildren();
  const reply = await job.run("/add", typed(), "Reading");
  if (reply?.error) {
    problem.append(...withLink(reply.error));
    problem.scrollIntoView({ block: "nearest" });
  } else if (reply) {
    form.reset();
    show(byId("added"), reply);
    byId("added").firstElementChild.focus();
  }
};
