// What the reader has switched on and chosen. Every other part of the page follows this.

class View {
  focus = null;
  /** The focus and its neighbours, closest first. */
  near = new Set();
  showsWaiting = false;
  #switches = new Map();
  #listeners = { filter: [], focus: [] };
  #openingKinds = new Set(graph.opening.map((node) => node.kind));

  constructor() {
    this.#refresh();
  }

  /** Listen for "filter" or "focus". */
  on(change, listener) {
    this.#listeners[change].push(listener);
  }

  /** Whether a kind or a group is switched on. A kind whose nodes all wait starts off. */
  isOn(key) {
    return this.#switches.get(key) ?? (typeof key !== "string" || this.showsWaiting || this.#openingKinds.has(key));
  }

  isSwitchedOff(node) {
    return this.#switches.get(node.kind) === false || this.#switches.get(node.group) === false;
  }

  toggle(key) {
    const wanted = !this.isOn(key);
    // Back at its default, a switch is forgotten, so that "more" can still bring its nodes.
    this.#switches.delete(key);
    if (this.isOn(key) !== wanted) this.#switches.set(key, wanted);
    this.#announce("filter");
  }

  toggleWaiting() {
    this.showsWaiting = !this.showsWaiting;
    this.#announce("filter");
  }

  choose(node) {
    if (node === this.focus) return;
    this.focus = node;
    this.#announce("focus");
  }

  #announce(change) {
    this.#refresh();
    for (const listener of this.#listeners[change]) listener();
  }

  #refresh() {
    const neighbours = this.focus ? neighboursOf(this.focus).map(({ node }) => node) : [];
    this.near = new Set(this.focus ? [this.focus, ...neighbours.filter((node) => !this.isSwitchedOff(node))] : []);
    for (const node of graph.nodes) node.shown = this.near.has(node) || this.#passes(node);
    this.shown = graph.ranked.filter((node) => node.shown);
    this.regions = graph.groups.filter((group) => group.members.some((node) => this.#passes(node)));
  }

  #passes(node) {
    if (this.isSwitchedOff(node) || !this.isOn(node.kind)) return false;
    return !node.waits || this.showsWaiting || !this.#openingKinds.has(node.kind);
  }
}
