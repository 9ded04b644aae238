// The exported data, as linked objects.

const exported = readJson("graph-data");
const { words, kinds } = exported;
const graph = linkUp(exported);

function linkUp({ nodes: records, edges: flat, edgeKinds, groups: named }) {
  const groups = named.map(({ name }, number) => ({ number, name, members: [] }));
  const nodes = records.map((record) => nodeFrom(record, groups));
  named.forEach(({ head }, number) => (groups[number].head = nodes[head]));
  for (const node of nodes) if (!node.waits) node.group?.members.push(node);
  const edges = [];
  for (let at = 0; at < flat.length; at += 4) {
    const [from, to] = [nodes[flat[at]], nodes[flat[at + 1]]];
    const edge = { from, to, kind: edgeKinds[flat[at + 2]], weight: flat[at + 3] };
    edges.push(edge);
    from.edges.push(edge);
    to.edges.push(edge);
  }
  const ranked = [...nodes].sort((a, b) => b.size - a.size || b.edges.length - a.edges.length);
  ranked.forEach((node, rank) => (node.rank = rank));
  const opening = nodes.filter((node) => !node.waits);
  return { nodes, edges, groups, ranked, opening, isLarge: opening.length > 250 };
}

/** Every node has every field from the start: loops over thousands are far quicker when all have one shape. */
function nodeFrom(
  { id, kind, title, label = title, aliases = [], date, url, excerpt, x, y, size, group, waits },
  groups,
) {
  return {
    id,
    kind,
    title,
    label,
    aliases,
    date,
    url,
    excerpt,
    x,
    y,
    size,
    waits,
    group: groups[group],
    edges: [],
    rank: 0,
    folded: null,
    // Where it is once the layout is fitted to the frame, and how it was last drawn.
    at: null,
    shown: false,
    inFrame: false,
    left: NaN,
    top: NaN,
    radius: NaN,
    lastSpot: 0,
  };
}

/** Each neighbour once, closest first, with the mentions between the two and its place in a run of lectures. */
function neighboursOf(node) {
  const found = new Map();
  for (const { from, to, kind, weight } of node.edges) {
    const other = from === node ? to : from;
    if (!found.has(other)) found.set(other, { node: other, mentions: 0, step: null });
    const neighbour = found.get(other);
    if (kind === "mentions") neighbour.mentions += weight;
    if (kind === "next") neighbour.step = from === node ? "next" : "previous";
  }
  return [...found.values()].sort((a, b) => b.mentions - a.mentions || a.node.rank - b.node.rank);
}

function nameOf(node) {
  return node.kind === "tag" ? `#${node.title}` : node.title;
}

/** The nodes of each kind that has any, as [kind, items] in the page's order of kinds. */
function byKind(items, nodeOf = (item) => item) {
  const sections = Object.keys(kinds).map((kind) => [kind, items.filter((item) => nodeOf(item).kind === kind)]);
  return sections.filter(([, members]) => members.length);
}
