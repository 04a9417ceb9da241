// What is marked on a container at one step: rings where it was read or written, and tags for
// the variables that point into it.

const MAX_TAG_LENGTH = 16;

const isWrite = (access) => lookups[access.lookup].kind === "write";
const pathText = (access) => lookups[access.lookup].path.join(".");

function labelOf([name, offset]) {
  return offset ? `${name}${offset > 0 ? "+" : "-"}${Math.abs(offset)}` : name;
}

/** An expression without its spaces, unless it has a string or a keyword, which needs them. */
function tightened(expression) {
  const needsSpaces = /['"]|\b(and|or|not|if|in|is|lambda)\b/.test(expression);
  return needsSpaces ? expression : expression.replaceAll(" ", "");
}

/** The keys that an access touched. */
function keysOf(access, step) {
  if (!access.range) return [keyOf(access.key, step)];
  const [start, stop, stride] = access.range;
  const count = Math.max(0, Math.ceil((stop - start) / stride));
  return range(count).map((at) => String(start + at * stride));
}

/** The access that gave this one its container, as `a[i]` does for `a[i][j]`. */
function outerAccess(access, step) {
  const all = accessesAt(step);
  const { outer } = lookups[access.lookup];
  return all.slice(0, all.indexOf(access)).findLast((other) => other.lookup === outer);
}

/** A string has no identity, so it goes by its variable, and by having that letter there. */
function isOn({ name, value }, access) {
  if (typeof value !== "string") return access.of === value?.ref && access.of !== undefined;
  if (access.of !== undefined || pathText(access) !== name) return false;
  return access.value === undefined || access.value === [...value][access.key];
}

class Marks {
  // By key: "read", "written" or "missing".
  rings = new Map();
  tags = new Map();

  /** `variable` has the value, its name, the step, and the call whose variables may point in. */
  constructor(variable, axis = 0) {
    const { call, step } = variable;
    for (const pointer of call.pointers.at(step) ?? []) this.#point(variable, axis, pointer);
    if (axis) return;
    for (const cursor of cursorsAt(call, step).filter((access) => isOn(variable, access))) {
      this.#tag(keyOf(cursor.key, step), lookups[cursor.lookup].key);
    }
    const isText = typeof variable.value === "string";
    if (isText && (call !== callAt(step) || variable.old !== variable.value)) return;
    this.accesses = accessesAt(step).filter((access) => isOn(variable, access) && !access.moved);
    for (const access of this.accesses) this.ring(access, step);
  }

  #point({ name, value, call, step }, axis, [index, offset, path, pointerAxis]) {
    const isText = typeof value === "string";
    const isTarget = isText ? path.join(".") === name : same(valueOfPath(call, path, step), value);
    const key = valueAt(call, index, step);
    if (axis !== pointerAxis || !isTarget || key === undefined) return;
    if (Number.isInteger(key)) this.#tag(String(key + offset), labelOf([index, offset]));
    else if (!offset) this.#tag(keyOf(key, step), index);
  }

  #tag(key, label) {
    const isShown = [...this.tags.values()].some((labels) => labels.includes(label));
    if (label && !isShown) addTo(this.tags, key, label);
  }

  ring(access, step) {
    const { kind } = lookups[access.lookup];
    const isAbsent = access.missing && (kind === "membership" || kind === "call");
    for (const key of isAbsent || (isWrite(access) && access.range) ? [] : keysOf(access, step)) {
      if (this.rings.get(key) === "written") continue;
      this.rings.set(key, access.failed ? "missing" : isWrite(access) ? "written" : "read");
    }
  }

  /** A cell that no variable points to is tagged, for this step, with the expression that found it. */
  withExpressions(step) {
    for (const access of this.accesses ?? []) {
      const [label, [key]] = [tightened(lookups[access.lookup].key), keysOf(access, step)];
      const isWorthIt = !isLoop(access) && this.rings.has(key) && !this.tags.has(key);
      if (isWorthIt && label.length <= MAX_TAG_LENGTH) this.#tag(key, label);
    }
    return this;
  }

  tagsAt(key) {
    return this.tags.get(String(key)) ?? [];
  }

  ringAt(key) {
    return this.rings.get(String(key));
  }

  /** The indices that have a mark, those with a ring first. */
  get indices() {
    return [...this.rings.keys(), ...this.tags.keys()].map(Number).filter(Number.isInteger);
  }
}
