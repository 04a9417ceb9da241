// Which objects are the nodes of a list, a tree, a trie or a graph, whoever wrote their class.

const LINK_NAMES = ["next", "prev", "left", "right", "topLeft"];
const LINK_HOLDERS = ["children", "neighbors"];
const MAX_NODES = 255;

const fieldOf = (obj, name) => obj.items[obj.keys.indexOf(name)];
const isLetter = (key) => typeof key === "string" && key.length === 1;

/** Links to others of its own class, each with the key that leads there in a trie. */
function linksOf(obj, step) {
  const isAlike = (value) => objectAt(value, step)?.name === obj.name;
  return entriesOf(obj).flatMap(([field, value]) => {
    if (obj.kind === "dict") {
      return objectAt(value, step)?.kind === "dict" ? [{ field, to: value.ref, key: field }] : [];
    }
    if (isAlike(value)) return [{ field, to: value.ref }];
    const holder = objectAt(value, step);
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

function looksLikeANode(obj, step) {
  return (
    LINK_NAMES.some((name) => fieldOf(obj, name) === null) ||
    LINK_HOLDERS.some((name) => obj.keys.includes(name)) ||
    linksOf(obj, step).length > 0
  );
}

/** The classes of nodes, and the numbers of the dicts that are nested as a trie. */
function findNodes() {
  const [classes, dicts] = [new Set(), new Set()];
  const graphs = calls.flatMap((call) =>
    [...call.variables].filter(([name]) => contents.roles[name] === "graph"),
  );
  const graphNumbers = new Set(graphs.map(([, history]) => history.values[0]?.ref));
  for (const [number, history] of objects) {
    history.values.forEach((obj, version) => {
      const step = history.steps[version];
      if (obj.kind === "object" && !classes.has(obj.name) && looksLikeANode(obj, step)) {
        classes.add(obj.name);
      } else if (obj.kind === "dict" && !graphNumbers.has(number)) {
        const links = linksOf(obj, step);
        const holdsNumbers = (link) => objectAt({ ref: link.to }, step).items.some(isNumber);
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
  const obj = objectAt(value, step);
  if (obj?.kind === "object") return nodeKinds.classes.has(obj.name);
  return Boolean(obj) && nodeKinds.dicts.has(value.ref);
}

function familyOf(obj, step) {
  if (obj.kind === "dict" || obj.keys.includes("left")) return "tree";
  if (obj.keys.includes("neighbors")) return "graph";
  const forward = fieldOf(obj, forwardField(obj));
  const isChain = forward === null || objectAt(forward, step)?.kind === "object";
  return isChain && !obj.keys.includes("children") ? "chain" : "tree";
}

const forwardField = (obj) => obj.keys.find((key) => /^_?(next|nxt)/.test(key));

/** What it holds besides links and flags. */
function nodeText(obj) {
  if (obj.keys.includes("isLeaf")) {
    return fieldOf(obj, "isLeaf") ? String(Number(fieldOf(obj, "val"))) : "⊞";
  }
  const isData = (item) => item !== null && typeof item !== "boolean" && item.ref === undefined;
  return obj.items
    .filter(isData)
    .map((item) => item.text ?? item)
    .join(":");
}

/** As a trie's node is where a word ends. */
function isFlagged(obj) {
  if (obj.kind === "dict") return obj.items.some((item) => item?.ref === undefined);
  return !obj.keys.includes("isLeaf") && obj.items.includes(true);
}

/** The numbers of the nodes that these values lead to, the nearest first. */
function nodesFrom(values, step) {
  const [nodes, met, waiting] = [new Set(), new Set(), [...values]];
  for (const value of waiting) {
    const obj = objectAt(value, step);
    if (!obj || met.has(value.ref)) continue;
    met.add(value.ref);
    if (isNode(value, step)) nodes.add(value.ref);
    if (nodes.size === MAX_NODES) break;
    waiting.push(...obj.items, ...(obj.keys ?? []));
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
