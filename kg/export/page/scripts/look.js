// How nodes look: shapes for kinds and colours for groups, shared by the canvas and the document.

const GROUP_COLOURS = Array.from({ length: Math.max(graph.groups.length, 1) }, (_, number) => `group-${number}`);

const isTopic = (kind) => kinds[kind].role === "topic";

/** The name of the style sheet's colour for a group, or for a node outside all groups. */
function colourName(group, kind = "note") {
  if (group) return GROUP_COLOURS[group.number];
  if (isTopic(kind)) return "bridge";
  return graph.groups.length || kinds[kind].role === "marker" ? "plain" : GROUP_COLOURS[0];
}

/** The current theme's colours and font, for the canvas. */
function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const groups = GROUP_COLOURS.flatMap((name) => [name, `${name}-text`]);
  const names = ["paper", "ink", "muted", "plain", "bridge", "font", ...groups];
  return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]));
}

function glyph(kind, group) {
  const namespace = "http://www.w3.org/2000/svg";
  const [svg, path] = ["svg", "path"].map((tag) => document.createElementNS(namespace, tag));
  svg.setAttribute("viewBox", "-1 -1 2 2");
  svg.classList.add("glyph");
  svg.ariaHidden = "true";
  svg.style.color = `var(--${colourName(group, kind)})`;
  path.setAttribute("d", kinds[kind].shape);
  svg.append(path);
  return svg;
}

/** A node as it appears in every list: its shape, its name and a note at the side. */
function nodeLine(node, aside) {
  const name = element("span", { className: "name" }, nameOf(node));
  return [glyph(node.kind, node.group), name, aside];
}
