// The nodes of a list, a tree, a trie or a graph: their links, and what they hold besides.

const MAX_NODES = 255;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const TRIE_OF_DICTS = { family: "tree", forward: [], back: [], aside: [], group: "{}" };

const nodeClasses = new Map(Object.entries(contents.node_classes));
const trieDicts = new Set(contents.trie_dicts);

/** Undefined for what is no node. */
function nodeClassOf(value, step) {
  const obj = objectAt(value, step);
  if (obj?.kind === "object") return nodeClasses.get(obj.name);
  return obj && trieDicts.has(value.ref ?? value.number) ? TRIE_OF_DICTS : undefined;
}

const isNode = (value, step) => Boolean(nodeClassOf(value, step));
const linkFields = ({ forward, back, aside }) => [...forward, ...back, ...aside];
const isQuadTree = (nodeClass) => nodeClass?.is_supplied && nodeClass.forward.includes("topLeft");

/** Each has the object and the key that it is stored under, and in a trie a label. */
function linksOf(node, step) {
  const [obj, nodeClass] = [objectAt(node, step), nodeClassOf(node, step)];
  const inside = (holder, field) =>
    entriesOf(objectAt(holder, step))
      .filter(([, item]) => isNode(item, step))
      .map(([key, item]) => {
        return { field, to: item.ref, holder, key, label: labelIn(holder, key, step) };
      });
  if (obj.kind === "dict") return inside(node, "");
  return linkFields(nodeClass).flatMap((field) => {
    const value = fieldOf(obj, field);
    if (isNode(value, step)) return [{ field, to: value.ref, holder: node, key: field }];
    return objectAt(value, step) ? inside(value, field) : [];
  });
}

/** A list that starts out full of None has a place for each letter or digit. */
function labelIn(holder, key, step) {
  const obj = objectAt(holder, step);
  if (obj.kind === "dict") return typeof key === "string" ? key : textOf(key, step, 1);
  const { values } = objects.get(holder.ref);
  if (!values[0].items.includes(null)) return undefined;
  return obj.length === ALPHABET.length && slotsAreLetters() ? ALPHABET[key] : String(key);
}

/** Whether each slot that is ever filled, in a list of 26, is that of a letter of the input. */
const slotsAreLetters = once(() =>
  [...objects.values()].every(({ steps, values }) => {
    const last = values.at(-1);
    if (last?.kind !== "list" || last.length !== ALPHABET.length) return true;
    const fits = (item, at) =>
      !isNode(item, steps.at(-1)) || contents.letters.includes(ALPHABET[at]);
    return last.items.every(fits);
  }),
);

/** What it holds besides links and flags. */
function nodeText(node, step) {
  const obj = objectAt(node, step);
  if (isQuadTree(nodeClassOf(node, step))) {
    return fieldOf(obj, "isLeaf") ? String(Number(fieldOf(obj, "val"))) : "⊞";
  }
  const isData = (item) => item !== null && typeof item !== "boolean" && item.ref === undefined;
  return obj.items
    .filter(isData)
    .map((item) => item.text ?? item)
    .join(":");
}

/** The fields that are True, as one is where a word ends in a trie. In a dict, any key but a link. */
function flagsSetIn(node, step) {
  if (isQuadTree(nodeClassOf(node, step))) return [];
  const obj = objectAt(node, step);
  const isSet = (item) =>
    obj.kind === "dict" ? item !== false && !isNode(item, step) : item === true;
  return entriesOf(obj)
    .filter(([, item]) => isSet(item))
    .map(([key]) => (obj.kind === "dict" ? textOf(key, step, 1) : key));
}

/** Adds the numbers of the nodes that these values lead to, the nearest first. */
function nodesFrom(values, step, nodes = new Set()) {
  const [met, waiting] = [new Set(), [...values]];
  for (const value of nodeClasses.size || trieDicts.size ? waiting : []) {
    const obj = objectAt(value, step);
    if (nodes.size === MAX_NODES) break;
    if (!obj || met.has(value.ref)) continue;
    met.add(value.ref);
    if (isNode(value, step)) nodes.add(value.ref);
    waiting.push(...obj.items, ...(obj.keys ?? []));
  }
  return nodes;
}

function inputNodes(root) {
  const values = root.parameters.map((name) => valueAt(root, name, root.start));
  root.inputNodes ??= nodesFrom(root.is_resumed ? [] : values, root.start);
  return root.inputNodes;
}

/** A copy holds the same value as its original, so it is told apart by colour. */
function isMadeByTheCode(number, step) {
  const given = inputNodes(callAt(step).root);
  return given.size > 0 && given.size < MAX_NODES && !given.has(number);
}
