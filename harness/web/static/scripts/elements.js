export const byId = (id) => document.getElementById(id);

/** Strings among the children stay text. */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function notice(text) {
  return element("p", { className: "notice warn message", role: "alert" }, text);
}

/** Shows the server's markup, which its templates have escaped, or else its error as text. */
export function show(place, reply) {
  if (reply.error) place.replaceChildren(notice(reply.error));
  else place.innerHTML = reply.html;
}

export function debounced(work, milliseconds) {
  let timer;
  return (...values) => {
    clearTimeout(timer);
    timer = setTimeout(work, milliseconds, ...values);
  };
}
