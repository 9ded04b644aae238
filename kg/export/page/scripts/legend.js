// The legend, whose entries switch groups and kinds on and off.

function buildLegend(view) {
  const chip = (isOn, toggle, ...content) => {
    const button = element("button", { className: "chip", onclick: toggle }, ...content);
    const update = () => (button.ariaPressed = isOn());
    view.on("filter", update);
    update();
    return button;
  };
  const switchFor = (key, ...content) =>
    chip(
      () => view.isOn(key),
      () => view.toggle(key),
      ...content,
    );

  const groups = graph.groups.map((group) => {
    const swatch = element("i", { className: "swatch" });
    swatch.style.color = `var(--${colourName(group)})`;
    return Object.assign(switchFor(group, swatch, group.name), { title: nameOf(group.head) });
  });
  const present = byKind(graph.nodes).map(([kind]) => switchFor(kind, glyph(kind), kinds[kind].several));
  byId("groups").append(...groups);
  byId("kinds").append(...present);
  const waiting = graph.nodes.length - graph.opening.length;
  if (waiting) {
    const more = chip(
      () => view.showsWaiting,
      () => view.toggleWaiting(),
      withNumber(words.more, waiting),
    );
    view.on("filter", () => (more.textContent = view.showsWaiting ? words.fewer : withNumber(words.more, waiting)));
    byId("contents").append(Object.assign(more, { id: "more" }));
  }
}
