// Shapes for kinds and colours for groups, shared by the canvas and the document.

const GROUP_COLOURS = Array.from({ length: 8 }, (_, number) => `group-${number}`);

/** SVG paths within the unit circle. A hole is wound the other way. */
const SHAPES = {
  note: "M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0",
  lecture: "M-.35-.85h.7q.5 0 .5.5v.7q0 .5-.5.5h-.7q-.5 0-.5-.5v-.7q0-.5.5-.5",
  course:
    "M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0M.78 0A.78.78 0 0 0-.78 0A.78.78 0 0 0 .78 0" +
    "M.58 0A.58.58 0 0 1-.58 0A.58.58 0 0 1 .58 0",
  diary: "M0-1L.87-.5V.5L0 1L-.87.5V-.5Z",
  concept: "M0-1Q.36-.36 1 0Q.36.36 0 1Q-.36.36-1 0Q-.36-.36 0-1",
  place: "M0 1L-.58.16A.72.72 0 1 1 .58.16ZM.26-.27A.26.26 0 0 0-.26-.27A.26.26 0 0 0 .26-.27",
  tag: "M-.85-.55H.35L1 0L.35.55H-.85Z",
  missing: "M.85 0A.85.85 0 0 1-.85 0A.85.85 0 0 1 .85 0M.6 0A.6.6 0 0 0-.6 0A.6.6 0 0 0 .6 0",
};

const isIdea = (kind) => kind === "concept" || kind === "place";

/** The name of the style sheet's colour for a group, or for a node outside all groups. */
function colourName(group, kind) {
  if (group) return GROUP_COLOURS[group.number % GROUP_COLOURS.length];
  if (isIdea(kind)) return "bridge";
  return graph.groups.length || kind === "tag" || kind === "missing" ? "plain" : GROUP_COLOURS[0];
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
  path.setAttribute("d", SHAPES[kind]);
  svg.append(path);
  return svg;
}

/** A node as it appears in every list: its shape, its name and a note at the side. */
function nodeLine(node, aside) {
  const name = element("span", { className: "name" }, nameOf(node));
  return [glyph(node.kind, node.group), name, aside];
}
