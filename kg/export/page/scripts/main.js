// Starts the page.

byId("app").hidden = false;
const view = new View();
const panel = new Panel(view);
const finder = new Finder(view);
buildLegend(view);
offerListView(view);
followAddress(view);

// A frame in a closed tab or <details> has no size yet, and so nothing to fit the picture to.
let picture = null;
new ResizeObserver(([{ target, contentRect }]) => {
  if (!contentRect.width || !contentRect.height) return;
  if (picture) picture.reshape();
  else startPicture(target);
  frameChoice({ smooth: false });
  picture.network.redraw();
}).observe(byId("picture"));

function startPicture(frame) {
  picture = new Picture(view, frame);
  const fit = () => picture.camera.fit(view.shown.length ? view.shown : graph.opening, { cover: panel.cover });
  listenForPointing(picture, view);
  listenForControls({ camera: picture.camera, view, finder, fit });
  guardScrolling(picture);
  // In a large graph the reader keeps their place; a small one returns to the whole picture.
  view.on("focus", () => (view.focus || !graph.isLarge) && frameChoice());
  // Nodes that were waiting may lie outside the opening picture.
  view.on("filter", () => !view.focus && picture.camera.zoom < 1.01 && frameChoice());
  // For tests, benchmarks and the browser's console.
  window.kg = { graph, view, picture };
}

function frameChoice(options = {}) {
  if (view.focus) picture.camera.approach(view.focus, view.near, { cover: panel.cover, ...options });
  else picture.camera.fit([...graph.opening, ...view.shown], options);
}
