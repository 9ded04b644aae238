// The buttons and keys that move the picture.

const ZOOM_STEP = 1.6;
const PAN_STEP = 60;

function listenForControls({ camera, view, finder, fit }) {
  const zoomIn = () => camera.zoomBy(ZOOM_STEP);
  const zoomOut = () => camera.zoomBy(1 / ZOOM_STEP);
  byId("zoom-in").onclick = zoomIn;
  byId("zoom-out").onclick = zoomOut;
  byId("fit").onclick = fit;
  onKeys(camera.frame, {
    "+": zoomIn,
    "=": zoomIn,
    "-": zoomOut,
    0: fit,
    ArrowLeft: () => camera.panBy(-PAN_STEP, 0),
    ArrowRight: () => camera.panBy(PAN_STEP, 0),
    ArrowUp: () => camera.panBy(0, -PAN_STEP),
    ArrowDown: () => camera.panBy(0, PAN_STEP),
  });
  onKeys(document, { "/": () => finder.open(), Escape: () => view.choose(null) });
  byId("full-screen").onclick = toggleFullScreen;
  byId("full-screen").hidden = !document.fullscreenEnabled && window.self === window.top;
}

function onKeys(target, actions) {
  target.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("input") || !actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  });
}

/** An iPhone has no full screen for pages, and a frame may forbid it; a tab of its own is the next best thing. */
function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
  else window.open(location.href, "_blank", "noopener");
}
