// Deep links: `graph.html#NAME` opens on a node, and the address follows the reader's choice.

function followAddress(view) {
  const read = () => view.choose(nodeInAddress());
  read();
  window.addEventListener("hashchange", read);
  view.on("focus", () => {
    if (nodeInAddress() === view.focus) return;
    const fragment = view.focus ? `#${encodeURIComponent(addressOf(view.focus))}` : "";
    try {
      history.replaceState(null, "", location.href.split("#")[0] + fragment);
    } catch {
      // A sandboxed frame may not change its address, and does not show it either.
    }
  });
}

/** Nodes that share a title are told apart by a number: `Index`, `Index~2`. */
function addressOf(node) {
  const place = findNodes(nameOf(node)).indexOf(node);
  return place > 0 ? `${nameOf(node)}~${place + 1}` : nameOf(node);
}

function nodeInAddress() {
  const name = decoded(location.hash.slice(1));
  const [, shared, place] = name.match(/^(.+)~(\d+)$/) ?? [];
  return findNodes(name)[0] ?? (shared && findNodes(shared)[place - 1]) ?? null;
}

function decoded(fragment) {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment; // A name typed with a bare `%`.
  }
}
