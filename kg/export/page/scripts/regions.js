// Groups as regions of a map: the wash of colour under each, its heart, and the routes between them.

const WASH_PIXELS = 160;
const OVERVIEW_ZOOM = 3; // A large graph is read by its regions until the reader zooms in this far.

/** A small image that the frame stretches over the graph: far cheaper than a gradient for each node in each frame. */
function paintWash(view, palette) {
  const bounds = boundsOf(graph.opening);
  const spacing = Math.sqrt((bounds.width * bounds.height) / Math.max(graph.opening.length, 1));
  const reach = Math.max(spacing * 1.7, Math.max(bounds.width, bounds.height) / 28, 40);
  const side = Math.max(bounds.width, bounds.height) + 2 * reach;
  const [left, top, zoom] = [bounds.x - side / 2, bounds.y - side / 2, WASH_PIXELS / side];
  const image = element("canvas", { width: WASH_PIXELS, height: WASH_PIXELS });
  const context = image.getContext("2d");
  for (const group of view.regions) {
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

/** The busiest pairs of groups, each with its share of the busiest pair's edges. */
function findRoutes() {
  const count = graph.groups.length;
  const traffic = new Array(count * count).fill(0);
  for (const {
    from: { group: a },
    to: { group: b },
  } of graph.edges) {
    if (a && b && a !== b) traffic[Math.min(a.number, b.number) * count + Math.max(a.number, b.number)]++;
  }
  const busiest = Math.max(...traffic);
  const routes = traffic.map((edges, pair) => ({
    ends: [graph.groups[Math.floor(pair / count)], graph.groups[pair % count]],
    share: edges / busiest,
  }));
  return routes
    .filter(({ share }) => share > 0)
    .sort((a, b) => b.share - a.share)
    .slice(0, Math.ceil(count * 1.6));
}

/** From afar, one band stands for the many edges between two regions. */
function drawRoutes(context, routes, palette, camera) {
  context.lineCap = "round";
  for (const { ends, share } of routes) {
    const [from, to] = ends.map(({ heart }) => camera.inPixels(heart));
    const gradient = context.createLinearGradient(from.left, from.top, to.left, to.top);
    // The band fades out inside each region, where the nodes speak for themselves.
    const [first, last] = ends.map((group) => palette[colourName(group)]);
    [
      [0, `${first}00`],
      [0.35, first],
      [0.65, last],
      [1, `${last}00`],
    ].forEach((stop) => gradient.addColorStop(...stop));
    context.strokeStyle = gradient;
    context.lineWidth = 1 + Math.sqrt(share) * Math.min(camera.width / 90, 9);
    context.beginPath();
    traceCurve(context, from, to);
    context.stroke();
  }
}
