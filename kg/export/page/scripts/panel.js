// The details of the chosen node.

const FIRST_NEIGHBOURS = 8;

class Panel {
  #opener = null;

  constructor(view) {
    this.view = view;
    this.box = byId("panel");
    byId("close").onclick = () => view.choose(null);
    view.on("focus", () => (view.focus ? this.#open(view.focus) : this.#close()));
  }

  /** How much of the picture it hides: the bottom of a narrow frame, or the side of a wide one. */
  get cover() {
    if (this.box.hidden) return { right: 0, bottom: 0 };
    const [own, stage] = [this.box, byId("stage")].map((part) => part.getBoundingClientRect());
    if (own.left > stage.left) return { right: stage.right - own.left, bottom: 0 };
    return { right: 0, bottom: Math.max(stage.bottom - own.top, 0) };
  }

  #open(node) {
    if (!this.box.contains(document.activeElement)) this.#opener = document.activeElement;
    const sections = byKind(neighboursOf(node), (neighbour) => neighbour.node).flatMap(([kind, neighbours]) => [
      sectionHeading("h3", kind, neighbours.length),
      this.#neighbourList(neighbours),
    ]);
    byId("details").replaceChildren(summaryOf(node), ...sections);
    this.box.hidden = false;
    byId("details").scrollTop = 0;
    // A deep link must not take the keyboard from the post around the frame.
    if (document.hasFocus()) this.box.focus({ preventScroll: true });
  }

  #close() {
    const hadKeyboard = this.box.contains(document.activeElement);
    this.box.hidden = true;
    if (hadKeyboard) this.#opener?.focus({ preventScroll: true });
  }

  #neighbourList(neighbours) {
    if (!neighbours[0].mentions) neighbours.sort((a, b) => inTitleOrder(a.node, b.node));
    const line = (neighbour) => choiceOf(neighbour.node, this.view, relationOf(neighbour));
    return growingList(neighbours, line, neighbours.length > FIRST_NEIGHBOURS + 2 ? FIRST_NEIGHBOURS : Infinity);
  }
}

function summaryOf(node) {
  const group = node.group && node.group.head !== node && node.group.name;
  const facts = [kinds[node.kind].one, group, node.date].filter(Boolean).join(" · ");
  const link = { className: "post", href: node.url, target: "_blank", rel: "noopener" };
  return element(
    "header",
    {},
    element("p", { className: "facts" }, glyph(node.kind, node.group), element("span", {}, facts)),
    element("h2", { id: "panel-title" }, nameOf(node)),
    node.aliases.length && element("p", { className: "aliases", title: words.alsoCalled }, node.aliases.join(" · ")),
    node.excerpt && element("p", { className: "excerpt" }, node.excerpt),
    node.url && element("a", link, words.read),
  );
}

function relationOf({ node, mentions, step }) {
  if (mentions)
    return element("small", { title: withNumber(words.timesNamed, mentions) }, withNumber(words.times, mentions));
  return element("small", {}, step ? words[step] : node.date);
}

function sectionHeading(tag, kind, count) {
  const number = element("small", {}, withNumber("{}", count));
  return element(tag, { className: "section" }, kinds[kind].several, " ", number);
}

/** A list item that chooses its node. */
function choiceOf(node, view, aside) {
  const button = element("button", { className: "row", onclick: () => view.choose(node) }, ...nodeLine(node, aside));
  return element("li", {}, button);
}
