// Edges, drawn in batches. As vis-network objects they would take seconds to create and most of each frame to draw.

const MAX_EDGES = 3500;
const INK_SHARE = 0.11; // Of the frame's pixels. More makes a hairball, and slow frames.
const BEND = 0.1;

/** The strongest edges that touch the frame, until the frame's budget is spent. */
function drawEdges(context, palette, area, strength) {
  const batches = new Map();
  let [count, pixels] = [0, area * INK_SHARE];
  for (const edge of graph.edges) {
    const { from, to } = edge;
    if (!from.shown || !to.shown || !(from.inFrame || to.inFrame)) continue;
    addToBatch(batches, edge, isBackbone(edge));
    pixels -= Math.min(Math.abs(from.left - to.left) + Math.abs(from.top - to.top), 600);
    if (++count === MAX_EDGES || pixels < 0) break;
  }
  // The fewer the edges, the stronger each can be without turning the picture into a hairball.
  const alpha = strength * clamp(3 / Math.sqrt(count), 0.13, 0.4);
  strokeBatches(context, batches, palette, (strong) => [strong ? alpha * (graph.isLarge ? 1.5 : 2.2) : alpha, 1]);
}

function drawEdgesOf(node, context, palette) {
  const batches = new Map();
  const edges = node.edges.filter(({ from, to }) => from.shown && to.shown).slice(0, 400);
  for (const edge of edges) addToBatch(batches, edge, edge.weight > 4 || edge.kind === "next");
  const alpha = clamp(5 / Math.sqrt(edges.length), 0.25, 0.7);
  strokeBatches(context, batches, palette, (strong) => [alpha, strong && edges.length < 100 ? 2 : 1]);
}

function isBackbone({ kind }) {
  return kind === "link" || kind === "next";
}

/** An edge takes its note's colour, so a concept that ties courses together gathers threads of each. */
function addToBatch(batches, { from, to }, strong) {
  const colour = colourName(from.group ?? to.group);
  const key = colour + strong;
  if (!batches.has(key)) batches.set(key, { colour, strong, edges: [] });
  batches.get(key).edges.push(from, to);
}

function strokeBatches(context, batches, palette, styleOf) {
  const trace = graph.isLarge ? traceLine : traceCurve;
  for (const { colour, strong, edges } of batches.values()) {
    context.strokeStyle = palette[colour];
    [context.globalAlpha, context.lineWidth] = styleOf(strong);
    context.beginPath();
    for (let at = 0; at < edges.length; at += 2) trace(context, edges[at], edges[at + 1]);
    context.stroke();
  }
}

function traceLine(context, from, to) {
  context.moveTo(from.left, from.top);
  context.lineTo(to.left, to.top);
}

function traceCurve(context, from, to) {
  context.moveTo(from.left, from.top);
  const bendLeft = (from.left + to.left) / 2 + (to.top - from.top) * BEND;
  const bendTop = (from.top + to.top) / 2 - (to.left - from.left) * BEND;
  context.quadraticCurveTo(bendLeft, bendTop, to.left, to.top);
}
