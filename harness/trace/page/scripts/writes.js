// Finds the step that last wrote a value, and makes a click on the value go there.

/** `findStep` is called only on a click, since it may search the whole run. */
function leadingBack(element, findStep) {
  element.classList.add("value");
  element.setAttribute("tabindex", -1);
  element.addEventListener("click", (event) => {
    event.stopPropagation();
    jumpTo(findStep());
  });
  return element;
}

const lastWriteOfVariable = (call, name, step) => call.variables.get(name).history.lastBefore(step);

/** The last change to an object or to a container inside it, or else its making. */
function lastChangeOf(value, step) {
  const first = objects.get(value.ref).steps[0];
  for (let earlier = step - 1; earlier > first; earlier -= 1) {
    const isReplaced = objectAt(value, earlier) !== objectAt(value, earlier - 1);
    if (isReplaced || isAltered(value, earlier)) return earlier;
  }
  return first;
}

/** `at` is a position among the holder's items. It follows the item as others come and go. */
function lastWriteOfItem(holder, at, step) {
  for (let earlier = step, position = at; ; earlier -= 1) {
    const [before, now] = [objectAt(holder, earlier - 1), objectAt(holder, earlier)];
    const was = before && positionBefore(before, now, position, earlier);
    if (!(was >= 0 && was < before.items.length)) return earlier;
    const key = () => (now.keys ? keyOf(now.keys[position], earlier) : String(position));
    const isStored = accessesAt(earlier).some(
      (access) =>
        access.of === holder.ref && isWrite(access) && keysOf(access, earlier).includes(key()),
    );
    const isWritten = isStored || hasChanged(before.items[was], now.items[position], earlier);
    if (isWritten && earlier < step) return earlier;
    position = was;
  }
}

function positionBefore(before, now, position, step) {
  if (before === now) return position;
  if (isSequence(now)) return indexBefore(before, now)(position);
  const key = keyOf((now.keys ?? now.items)[position], step);
  return (before.keys ?? before.items).findIndex((other) => keyOf(other, step) === key);
}

function lastWriteOfKey(holder, key, step) {
  const obj = objectAt(holder, step);
  const wanted = keyOf(key, step);
  const keys = obj.keys ?? (isSequence(obj) ? range(obj.items.length) : obj.items);
  const at = keys.findIndex((other) => keyOf(other, step) === wanted);
  return at < 0 ? lastChangeOf(holder, step) : lastWriteOfItem(holder, at, step);
}
