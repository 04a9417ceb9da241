// Which things are the nodes of a list, a tree, a trie or a graph, whoever wrote their class.

const LINK_NAMES = ["next", "prev", "left", "right", "topLeft"];
const LINK_HOLDERS = ["children", "neighbors"];
const MAX_NODES = 255;

const fieldOf = (thing, name) => thing.items[thing.keys.indexOf(name)];
const isLetter = (key) => typeof key === "string" && key.length === 1;

/** Links to others of its own class, each with the key that leads there in a trie. */
function linksOf(thing, step) {
  const isAlike = (value) => thingAt(value, step)?.name === thing.name;
  return entriesOf(thing).flatMap(([field, value]) => {
    if (thing.kind === "dict") {
      return thingAt(value, step)?.kind === "dict" ? [{ field, to: value.ref, key: field }] : [];
    }
    if (isAlike(value)) return [{ field, to: value.ref }];
    const holder = thingAt(value, step);
    if (!holder || holder.kind === "object") return [];
    return entriesOf(holder)
      .filter(([, item]) => isAlike(item))
      .map(([key, item]) => ({ field, to: item.ref, key: keyIn(holder, key) }));
  });
}

function keyIn(holder, key) {
  const alphabet = "abcdefghijklmnopqrstuvwxyz";
  if (holder.kind === "dict") return typeof key === "object" ? undefined : String(key);
  return holder.length === alphabet.length ? alphabet[key] : undefined;
}

function looksLikeANode(thing, step) {
  return (
    LINK_NAMES.some((name) => fieldOf(thing, name) === null) ||
    LINK_HOLDERS.some((name) => thing.keys.includes(name)) ||
    linksOf(thing, step).length > 0
  );
}

/** The classes of nodes, and the numbers of the dicts that are nested as a trie. */
function findNodes() {
  const [classes, dicts] = [new Set(), new Set()];
  const graphs = calls.flatMap((call) =>
    [...call.variables].filter(([name]) => contents.roles[name] === "graph"),
  );
  const graphNumbers = new Set(graphs.map(([, history]) => history.values[0]?.ref));
  for (const [number, history] of things) {
    history.values.forEach((thing, version) => {
      const step = history.steps[version];
      if (thing.kind === "object" && !classes.has(thing.name) && looksLikeANode(thing, step)) {
        classes.add(thing.name);
      } else if (thing.kind === "dict" && !graphNumbers.has(number)) {
        const links = linksOf(thing, step);
        const holdsNumbers = (link) => thingAt({ ref: link.to }, step).items.some(isNumber);
        if (links.every((link) => isLetter(link.key) && !holdsNumbers(link))) {
          for (const link of links) dicts.add(number).add(link.to);
        }
      }
    });
  }
  return { classes, dicts };
}

const isNumber = (value) => typeof value === "number" || value?.text !== undefined;
const nodeKinds = findNodes();

function isNode(value, step) {
  const thing = thingAt(value, step);
  if (thing?.kind === "object") return nodeKinds.classes.has(thing.name);
  return Boolean(thing) && nodeKinds.dicts.has(value.ref);
}

function familyOf(thing, step) {
  if (thing.kind === "dict" || thing.keys.includes("left")) return "tree";
  if (thing.keys.includes("neighbors")) return "graph";
  const forward = fieldOf(thing, forwardField(thing));
  const isChain = forward === null || thingAt(forward, step)?.kind === "object";
  return isChain && !thing.keys.includes("children") ? "chain" : "tree";
}

const forwardField = (thing) => thing.keys.find((key) => /^_?(next|nxt)/.test(key));

/** What it holds besides links and flags. */
function nodeText(thing) {
  if (thing.keys.includes("isLeaf")) {
    return fieldOf(thing, "isLeaf") ? String(Number(fieldOf(thing, "val"))) : "⊞";
  }
  const isData = (item) => item !== null && typeof item !== "boolean" && item.ref === undefined;
  return thing.items
    .filter(isData)
    .map((item) => item.text ?? item)
    .join(":");
}

/** As a trie's node is where a word ends. */
function isFlagged(thing) {
  if (thing.kind === "dict") return thing.items.some((item) => item?.ref === undefined);
  return !thing.keys.includes("isLeaf") && thing.items.includes(true);
}

/** The numbers of the nodes that these values lead to, the nearest first. */
function nodesFrom(values, step) {
  const [nodes, met, waiting] = [new Set(), new Set(), [...values]];
  for (const value of waiting) {
    const thing = thingAt(value, step);
    if (!thing || met.has(value.ref)) continue;
    met.add(value.ref);
    if (isNode(value, step)) nodes.add(value.ref);
    if (nodes.size === MAX_NODES) break;
    waiting.push(...thing.items, ...(thing.keys ?? []));
  }
  return nodes;
}

function inputNodes(root) {
  const values = root.parameters.map((name) => valueAt(root, name, root.start));
  root.inputNodes ??= nodesFrom(values, root.start);
  return root.inputNodes;
}

/** A copy holds the same value as its original, so it is told apart by colour. */
function isMadeByTheCode(number, step) {
  const given = inputNodes(callAt(step).root);
  return given.size > 0 && given.size < MAX_NODES && !given.has(number);
}
