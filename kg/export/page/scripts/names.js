// Finding nodes by any of their names.

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });
const inTitleOrder = (a, b) => collator.compare(a.label, b.label);

/** Case, accents, width and spacing do not matter. */
function fold(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim();
}

function foldedNames(node) {
  return (node.folded ??= [...new Set([nameOf(node), node.title, node.label, ...node.aliases].map(fold))]);
}

/** Matching nodes, best first: a whole name, a name's start, any part of a name, then words found anywhere. */
function findNodes(query) {
  const wanted = fold(query);
  if (!wanted) return [];
  const parts = wanted.split(" ");
  const tests = [
    (names) => names[0] === wanted,
    (names) => names.includes(wanted),
    (names) => names.some((name) => name.startsWith(wanted)),
    (names) => names.some((name) => name.includes(wanted)),
    (names) => parts.every((part) => names.some((name) => name.includes(part))),
  ];
  const tiers = tests.map(() => []);
  for (const node of graph.ranked) {
    const names = foldedNames(node);
    tiers[tests.findIndex((test) => test(names))]?.push(node);
  }
  return tiers.flat();
}
