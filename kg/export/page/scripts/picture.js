// The canvas: each frame is the wash, the edges, the nodes and then the labels.

// vis-network is slow to create thousands of nodes, so it holds the largest, and the rest are drawn as backdrop.
const VIS_NODE_LIMIT = 600;
// Below this many device pixels no shape can be told from a square, which is several times quicker to fill.
const SPECK_RADIUS = 1.8;
const PATHS = Object.fromEntries(Object.entries(kinds).map(([kind, { shape }]) => [kind, new Path2D(shape)]));

class Picture {
  labels = [];
  inFrame = [];
  hovered = null;
  frames = 0;
  routes = graph.isLarge ? findRoutes() : [];

  constructor(view, frame) {
    Object.assign(this, { view, frame });
    this.network = new vis.Network(frame, {}, readJson("vis-options"));
    this.camera = new Camera(this.network, frame);
    frame.firstChild.removeAttribute("tabindex");
    this.reshape();
    this.network.on("beforeDrawing", (context) => this.#inPixels(context, () => this.#drawBackdrop(context)));
    this.network.on("afterDrawing", (context) => this.#inPixels(context, () => this.#drawForeground(context)));
    this.network.on("zoom", () => this.camera.restrain());
    view.on("filter", () => this.restyle());
    view.on("focus", () => this.redraw());
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.restyle());
  }

  reshape() {
    this.camera.reshape();
    for (const group of graph.groups) group.heart = heartOf(group);
    const held = graph.ranked.slice(0, VIS_NODE_LIMIT).map((node) => ({
      id: node.id,
      ...node.at,
      shape: "custom",
      ctxRenderer: ({ ctx }) => ({
        drawNode: () => node.inFrame && this.#drawNode(ctx, node),
        nodeDimensions: { width: 2 * node.size, height: 2 * node.size },
      }),
    }));
    this.network.setData({ nodes: held });
    this.restyle();
  }

  restyle() {
    this.palette = readPalette();
    this.wash = paintWash(this.view, this.palette);
    this.redraw();
  }

  /** Ask for one frame. Moving nowhere is vis-network's public way to do so without drawing at once. */
  redraw() {
    this.camera.panBy(0, 0);
  }

  hover(node) {
    if (node === this.hovered) return;
    this.hovered = node;
    this.redraw();
  }

  #inPixels(context, draw) {
    this.pixelRatio = context.canvas.width / this.camera.width;
    context.save();
    this.#usePixels(context);
    draw();
    context.restore();
  }

  #usePixels(context) {
    context.setTransform(this.pixelRatio, 0, 0, this.pixelRatio, 0, 0);
  }

  #drawBackdrop(context) {
    const { view, camera, palette } = this;
    const { scale, x, y } = this.#project();
    const { image, left, top, side } = this.wash;
    this.crowdAlpha = graph.isLarge ? clamp(1.25 - camera.zoom / 4, 0.45, 1) : 1;
    context.globalAlpha = (view.focus ? 0.07 : 0.17) * clamp(2 / camera.zoom, 0.4, 1);
    context.drawImage(image, left * scale + x, top * scale + y, side * scale, side * scale);
    if (!view.focus && camera.zoom < OVERVIEW_ZOOM) {
      context.globalAlpha = 0.15 * Math.min(OVERVIEW_ZOOM - camera.zoom, 2);
      const open = this.routes.filter(({ ends }) => ends.every((group) => view.regions.includes(group)));
      drawRoutes(context, open, palette, camera);
    }
    drawEdges(context, palette, camera.width * camera.height, view.focus ? 0.22 : 1);
    for (const node of new Set([view.focus, this.hovered])) if (node) drawEdgesOf(node, context, palette);
    const crowd = this.inFrame.filter((node) => node.rank >= VIS_NODE_LIMIT);
    const isSpeck = (node) => node.radius * this.pixelRatio < SPECK_RADIUS;
    for (const node of crowd) if (isSpeck(node)) this.#drawSpeck(context, node);
    for (const node of crowd) if (!isSpeck(node)) this.#drawNode(context, node);
  }

  /** Give each shown node its place and radius in pixels. Nodes grow more slowly than the zoom, to leave room. */
  #project() {
    const { placement, width, height } = this.camera;
    const { scale, x, y } = placement;
    const growth = Math.min(scale, graph.isLarge ? 0.65 * scale ** 0.45 : scale ** 0.65, 1.7);
    for (const node of this.inFrame) node.inFrame = false;
    this.inFrame = this.view.shown.filter((node) => {
      node.left = node.at.x * scale + x;
      node.top = node.at.y * scale + y;
      node.radius = Math.max(node.size * growth, this.view.near.has(node) ? 2.5 : 0);
      const { left, top, radius } = node;
      return (node.inFrame = left > -radius && top > -radius && left < width + radius && top < height + radius);
    });
    return placement;
  }

  /** In a crowd, the nodes that have a label stand out, so that each label's owner is plain. */
  #alphaOf(node) {
    if (node === this.hovered) return 1;
    if (this.view.focus) return this.view.near.has(node) ? 1 : 0.16;
    return this.crowdAlpha;
  }

  #drawNode(context, node, alpha = this.#alphaOf(node)) {
    const size = node.radius * this.pixelRatio;
    context.setTransform(size, 0, 0, size, node.left * this.pixelRatio, node.top * this.pixelRatio);
    context.globalAlpha = alpha;
    if (kinds[node.kind].isHollow) {
      context.fillStyle = this.palette.paper;
      context.fill(PATHS.note);
    }
    context.fillStyle = this.palette[colourName(node.group, node.kind)];
    context.fill(PATHS[node.kind]);
  }

  #drawSpeck(context, node) {
    const side = 1.7 * node.radius;
    context.globalAlpha = this.#alphaOf(node);
    context.fillStyle = this.palette[colourName(node.group, node.kind)];
    context.fillRect(node.left - side / 2, node.top - side / 2, side, side);
  }

  #drawForeground(context) {
    const { view, camera, palette, inFrame } = this;
    for (const node of new Set([view.focus, this.hovered])) if (node?.inFrame) this.#drawRing(context, node);
    this.labels = new Labeller({ context, palette, view, camera, inFrame }, this.#obstacles()).placeAll();
    for (const { node } of this.labels) if (node && this.#alphaOf(node) < 1) this.#drawNode(context, node, 1);
    this.#usePixels(context);
    drawLabels(context, this.labels, palette);
    this.frames++;
  }

  #drawRing(context, node) {
    context.strokeStyle = this.palette[colourName(node.group, node.kind)];
    context.lineWidth = 1.5;
    context.beginPath();
    context.arc(node.left, node.top, node.radius + 3, 0, 2 * Math.PI);
    context.stroke();
  }

  /** The controls that float over the canvas, as boxes in its pixels. */
  #obstacles() {
    const origin = this.frame.getBoundingClientRect();
    return [...document.querySelectorAll(".floating:not([hidden]), #panel:not([hidden])")].map((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return boxAround(x - origin.x + width / 2, y - origin.y + height / 2, width, height);
    });
  }
}
