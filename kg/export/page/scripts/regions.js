// The soft wash of colour under each group, and the spot where a large graph writes the group's name.

const WASH_PIXELS = 160;

/** A small image that the frame stretches over the graph: far cheaper than a gradient for each node in each frame. */
function paintWash(view, palette) {
  const bounds = boundsOf(graph.opening);
  const spacing = Math.sqrt((bounds.width * bounds.height) / Math.max(graph.opening.length, 1));
  const reach = Math.max(spacing * 1.7, Math.max(bounds.width, bounds.height) / 28, 40);
  const side = Math.max(bounds.width, bounds.height) + 2 * reach;
  const [left, top, zoom] = [bounds.x - side / 2, bounds.y - side / 2, WASH_PIXELS / side];
  const image = element("canvas", { width: WASH_PIXELS, height: WASH_PIXELS });
  const context = image.getContext("2d");
  for (const group of graph.groups.filter((group) => view.isOn(group))) {
    const colour = palette[colourName(group)];
    const gradient = context.createRadialGradient(0, 0, 0, 0, 0, reach * zoom);
    ["66", "50", "24", "09", "00"].forEach((alpha, stop) => gradient.addColorStop(stop / 4, colour + alpha));
    context.fillStyle = gradient;
    const stride = Math.ceil(graph.opening.length / 2000);
    for (const { at } of group.members.filter((_, index) => index % stride === 0)) {
      context.setTransform(1, 0, 0, 1, (at.x - left) * zoom, (at.y - top) * zoom);
      context.fillRect(-reach * zoom, -reach * zoom, 2 * reach * zoom, 2 * reach * zoom);
    }
  }
  return { image, left, top, side };
}

/** The median, because a few far-flung members would drag a mean out of the region. */
function heartOf(group) {
  const median = (axis) => Float64Array.from(group.members, (node) => node.at[axis]).sort()[group.members.length >> 1];
  return { x: median("x"), y: median("y") };
}
