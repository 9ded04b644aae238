// Choosing which labels to show and where: the most important first, each only where there is room.

const SIDES = [
  [0, 1],
  [1, 0],
  [-1, 0],
  [0, -1],
  [0.7, 0.7],
  [-0.7, 0.7],
  [0.7, -0.7],
  [-0.7, -0.7],
];
const PIXELS_PER_LABEL = 8000;
const MAX_TRIES = 500;

class Labeller {
  placed = [];

  /** `scene` has the canvas context, the palette, the view, the camera and the nodes that are in the frame. */
  constructor(scene, obstacles) {
    Object.assign(this, scene);
    this.space = new Occupancy(this.camera.width, this.camera.height);
    this.textSize = this.camera.width < NARROW ? 11 : 12;
    this.zoom = this.camera.zoom;
    for (const node of this.inFrame) if (this.#isInTheWay(node)) this.space.take(boxOf(node), TAKEN_BY_NODE);
    for (const box of obstacles) this.space.take(box, TAKEN_FOR_GOOD);
  }

  placeAll() {
    const { focus, near } = this.view;
    const namesRegions = graph.isLarge && graph.groups.length && !focus && this.zoom < OVERVIEW_ZOOM;
    if (namesRegions) this.view.regions.forEach((group) => this.#nameRegion(group));
    const heads = graph.groups.map((group) => group.head);
    const queue = focus ? [...near] : graph.isLarge ? this.inFrame : [...heads, ...this.#topicsFirst()];
    // The opening picture is calm; more labels appear on zoom.
    const density = namesRegions ? (this.zoom / OVERVIEW_ZOOM) ** 2 : focus ? 2 : clamp(this.zoom ** 2, 1, 2);
    const limit = this.placed.length + (density * this.camera.width * this.camera.height) / PIXELS_PER_LABEL;
    for (const node of new Set(queue.filter((node) => node.inFrame).slice(0, MAX_TRIES))) {
      if (this.placed.length > limit) break;
      if (!(namesRegions && heads.includes(node))) this.#nameNode(node);
    }
    return this.placed;
  }

  /** Concepts and places are drawn small, but they tell the story. */
  #topicsFirst() {
    const merit = (node) => node.size + (isTopic(node.kind) ? (node.group ? 2 : 5) : 0);
    return [...this.inFrame].sort((a, b) => merit(b) - merit(a));
  }

  #isInTheWay(node) {
    return this.view.focus ? this.view.near.has(node) : node.radius > 9 || !graph.isLarge;
  }

  #nameRegion(group) {
    const heart = this.camera.inPixels(group.heart);
    const size = this.textSize + (this.camera.width < NARROW ? 1 : 3);
    const offsets = [[0, 0], ...[1, 2].flatMap((far) => SIDES.map(([right, down]) => [right * far, down * far]))];
    const spots = this.#settings(group.name, 700, size).flatMap((setting) =>
      offsets.map(([right, down]) => {
        const [left, top] = [heart.left + right * size, heart.top + down * size];
        return { setting, align: "center", box: boxAround(left, top, setting.width + 6, setting.height) };
      }),
    );
    const spot = spots.find(({ box }) => this.space.costOf(box) < Infinity);
    if (spot) this.#accept(spot, { group, colour: this.palette[`${colourName(group)}-text`] });
  }

  #nameNode(node) {
    const isUnderLabel = this.space.costOf(boxOf(node)) === Infinity;
    if (graph.isLarge && isUnderLabel && node !== this.view.focus) return;
    const { text, weight, tone, leads } = this.#styleOf(node);
    const settings = this.#settings(text, weight, this.textSize + (leads ? 1.5 : 0));
    const spots = settings.flatMap((setting) =>
      SIDES.map((side) => spotBeside(node, side, setting, this.camera.width)),
    );
    // A label keeps its side while it can, or it would jump about as the picture moves.
    let best = { cost: leads ? Infinity : 1 };
    for (const index of [node.lastSpot, ...spots.keys()]) {
      const cost = index < spots.length ? this.#costOf(spots[index]) : Infinity;
      if (cost < best.cost) best = { cost, index };
      if (cost === 0) break;
    }
    if (best.index === undefined) return;
    node.lastSpot = best.index;
    this.space.take(boxOf(node), TAKEN_BY_NODE);
    this.#accept(spots[best.index], { node, colour: this.palette[tone] });
  }

  /** A label that leads is larger, and is shown even if it has to cover a node. */
  #styleOf(node) {
    const { focus } = this.view;
    const [text, isHead] = [node.label, node.group?.head === node];
    const groupTone = `${colourName(node.group)}-text`;
    if (node === focus) return { text, weight: 700, tone: isHead ? groupTone : "ink", leads: true };
    if (isHead && !focus) return { text: node.group.name, weight: 700, tone: groupTone, leads: true };
    if (isHead) return { text, weight: 600, tone: groupTone };
    if (isTopic(node.kind) && !node.group) return { text, weight: 600, tone: "ink" };
    return { text, weight: 400, tone: focus || graph.isLarge ? "ink" : "muted" };
  }

  /** A label that ends close to another node could be taken for that node's, so such a spot is second best. */
  #costOf({ box, align }) {
    const [before, after] = { left: [0, 12], center: [6, 6], right: [12, 0] }[align];
    const cost = this.space.costOf(box);
    return cost || (this.space.costOf({ ...box, left: box.left - before, right: box.right + after }) ? 0.5 : 0);
  }

  #settings(text, weight, size) {
    return settingsOf(this.context, text, `${weight} ${size}px ${this.palette.font}`, size);
  }

  #accept(spot, label) {
    const { left, top, right, bottom } = spot.box;
    this.space.take({ left: left - 3, top, right: right + 3, bottom }, TAKEN_FOR_GOOD);
    this.placed.push({ ...spot, ...label });
  }
}

function boxOf(node) {
  const inner = Math.max(node.radius * 1.6 - CELL, 0);
  return boxAround(node.left, node.top, inner, inner);
}

function spotBeside(node, [right, down], setting, frameWidth) {
  const gap = node.radius + 3;
  const half = setting.width / 2;
  // Above or below its node, a label may slide sideways to stay in the frame.
  const x = right
    ? node.left + right * gap + Math.sign(right) * half
    : clamp(node.left, half + 4, frameWidth - half - 4);
  const y = node.top + down * gap + (Math.sign(down) * setting.height) / 2;
  const align = right > 0 ? "left" : right < 0 ? "right" : "center";
  return { setting, align, box: boxAround(x, y, setting.width, setting.height) };
}
