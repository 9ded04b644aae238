// Which part of the graph is in the frame. vis-network keeps the position and handles dragging, pinching and the wheel.

const NARROW = 640;
const MAX_STRETCH = 1.5;
const MAX_FIT_SCALE = 2.4;
const GLIDE_MS = 320;

class Camera {
  #glide = 0;

  constructor(network, frame) {
    this.network = network;
    this.frame = frame;
    network.on("dragStart", () => cancelAnimationFrame(this.#glide));
  }

  /** Take the frame's size, and turn and stretch the layout to fill it. Nodes only move apart, so none collide. */
  reshape() {
    this.width = this.frame.clientWidth;
    this.height = this.frame.clientHeight;
    this.network.setSize("100%", "100%");
    const laidOut = boundsOf(graph.opening, (node) => node);
    const turned = this.height > this.width !== laidOut.height > laidOut.width;
    const [across, down] = turned ? [laidOut.height, laidOut.width] : [laidOut.width, laidOut.height];
    const room = this.#room();
    const stretch = clamp(room.width / room.height / (across / down), 1 / MAX_STRETCH, MAX_STRETCH);
    for (const node of graph.nodes) {
      const [x, y] = turned ? [node.y, node.x] : [node.x, node.y];
      node.at = { x: x * Math.max(stretch, 1), y: y * Math.max(1 / stretch, 1) };
    }
    this.homeScale = this.#scaleFor(boundsOf(graph.opening), room);
  }

  /** The scale, and where the graph's origin is in the frame. */
  get placement() {
    return { scale: this.network.getScale(), ...this.network.canvasToDOM({ x: 0, y: 0 }) };
  }

  /** How far the reader has zoomed in from the opening picture. */
  get zoom() {
    return this.network.getScale() / this.homeScale;
  }

  inPixels(point) {
    const { x, y } = this.network.canvasToDOM(point);
    return { left: x, top: y };
  }

  /** Show these nodes in the part of the frame that `cover` leaves free. */
  fit(nodes, { cover, smooth = true } = {}) {
    const [bounds, room] = [boundsOf(nodes), this.#room(cover)];
    this.#moveTo(bounds, room, this.#scaleFor(bounds, room), smooth);
  }

  /** Show a node with as many of its neighbours as stay readable. */
  approach(focus, near, { cover, smooth = true }) {
    const room = this.#room(cover);
    const distance = (node) => Math.hypot(node.at.x - focus.at.x, node.at.y - focus.at.y);
    const closest = [...near].sort((a, b) => distance(a) - distance(b));
    const bounds = boundsOf(graph.isLarge ? closest.slice(0, Math.ceil(closest.length * 0.8) + 1) : closest);
    const scale = Math.min(this.#scaleFor(bounds, room), Math.max(this.homeScale * 1.25, 1.4));
    this.#moveTo(bounds, room, scale, smooth);
  }

  zoomBy(factor, centre = this.network.getViewPosition()) {
    this.#glideTo(centre, this.#allowed(this.network.getScale() * factor));
  }

  panBy(right, down) {
    const [{ x, y }, scale] = [this.network.getViewPosition(), this.network.getScale()];
    this.network.moveTo({ position: { x: x + right / scale, y: y + down / scale } });
  }

  /** Undo a zoom that went so far that the reader would be lost. */
  restrain() {
    cancelAnimationFrame(this.#glide);
    const scale = this.network.getScale();
    if (scale !== this.#allowed(scale)) this.network.moveTo({ scale: this.#allowed(scale) });
  }

  #allowed(scale) {
    return clamp(scale, this.homeScale / 3, 10);
  }

  /** The free part of the frame, less a margin for the labels of the outermost nodes. */
  #room(cover = { right: 0, bottom: 0 }) {
    // A narrow frame has no empty corners for the floating controls.
    const controls = this.width < NARROW ? 22 : 0;
    const [width, height] = [this.width - cover.right, this.height - Math.max(cover.bottom, controls)];
    const [side, end] = [clamp(width * 0.06, 16, 70), clamp(height * 0.05, 22, 36)];
    const inner = { width: Math.max(width - 2 * side, 40), height: Math.max(height - 2 * end, 40) };
    return { x: width / 2, y: height / 2, ...inner };
  }

  #scaleFor(bounds, room) {
    return Math.min(room.width / bounds.width, room.height / bounds.height, MAX_FIT_SCALE);
  }

  #moveTo(bounds, room, scale, smooth) {
    const x = bounds.x + (this.width / 2 - room.x) / scale;
    const y = bounds.y + (this.height / 2 - room.y) / scale;
    this.#glideTo({ x, y }, scale, smooth);
  }

  // vis-network's own animation counts frames, not time, so it drags on when frames are slow.
  #glideTo(position, scale, smooth = true) {
    cancelAnimationFrame(this.#glide);
    if (!smooth || matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.network.moveTo({ position, scale });
      return;
    }
    const [from, fromScale, start] = [this.network.getViewPosition(), this.network.getScale(), performance.now()];
    const step = () => {
      const left = Math.max(1 - (performance.now() - start) / GLIDE_MS, 0) ** 3;
      const between = (first, last) => last + (first - last) * left;
      this.network.moveTo({
        position: { x: between(from.x, position.x), y: between(from.y, position.y) },
        scale: 1 / between(1 / fromScale, 1 / scale),
      });
      if (left) this.#glide = requestAnimationFrame(step);
    };
    step();
  }
}

/** The centre and size of the box around these nodes. */
function boundsOf(nodes, positionOf = (node) => node.at) {
  if (!nodes.length) return { x: 0, y: 0, width: 1, height: 1 };
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const node of nodes) {
    const { x, y } = positionOf(node);
    left = Math.min(left, x - node.size);
    right = Math.max(right, x + node.size);
    top = Math.min(top, y - node.size);
    bottom = Math.max(bottom, y + node.size);
  }
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}
