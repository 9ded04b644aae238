// The list view: the picture's nodes as buttons, for keyboards and screen readers. Each opens the same panel.

const FIRST_LISTED = 200;

function offerListView(view) {
  const [list, button] = [byId("list"), byId("show-list")];
  const line = (node) => choiceOf(node, view, element("small", {}, node.date));
  const fill = () => {
    if (list.hidden) return;
    const sections = byKind(graph.nodes.filter((node) => !view.isSwitchedOff(node))).flatMap(([kind, nodes]) => [
      sectionHeading("h2", kind, nodes.length),
      growingList(nodes.sort(inListOrder), line, FIRST_LISTED),
    ]);
    list.replaceChildren(...(sections.length ? sections : [element("p", {}, words.empty)]));
  };
  button.ariaPressed = false;
  button.onclick = () => {
    list.hidden = !list.hidden;
    button.ariaPressed = !list.hidden;
    for (const covered of ["picture", "zoom", "gate"]) byId(covered).inert = !list.hidden;
    fill();
  };
  view.on("filter", fill);
}

/** Lectures go course by course, diary entries by date, and the rest by name. */
function inListOrder(a, b) {
  const course = (node) => node.group?.number ?? graph.groups.length;
  if (a.kind === "lecture") return course(a) - course(b) || inTitleOrder(a, b);
  if (a.kind === "diary") return collator.compare(a.date ?? "", b.date ?? "") || inTitleOrder(a, b);
  return inTitleOrder(a, b);
}
