// In a frame, the picture lets the post scroll past until the reader taps or clicks it.

function guardScrolling(picture) {
  if (window.self === window.top) return;
  const [app, gate, { frame }] = [byId("app"), byId("gate"), picture];
  const invitation = matchMedia("(hover: hover)").matches ? words.wakeByMouse : words.wake;
  const isAsleep = () => app.classList.contains("asleep");
  const setAsleep = (wanted) => {
    const asleep = wanted && !document.fullscreenElement;
    if (asleep === isAsleep()) return;
    app.classList.toggle("asleep", asleep);
    gate.textContent = asleep ? invitation : words.sleep;
    picture.redraw();
  };
  gate.hidden = false;
  setAsleep(true);

  // Stopped on the way down, these never reach vis-network, so the browser scrolls. A mouse may drag at any time.
  for (const type of ["wheel", "pointerdown", "touchstart"]) {
    const hold = (event) => isAsleep() && event.pointerType !== "mouse" && event.stopPropagation();
    frame.addEventListener(type, hold, { capture: true, passive: true });
  }
  frame.addEventListener("click", () => setAsleep(false));
  gate.onclick = () => setAsleep(!isAsleep());

  window.addEventListener("blur", () => setAsleep(true));
  app.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && !event.buttons && setAsleep(true));
  new IntersectionObserver((changes) => changes.at(-1).isIntersecting || setAsleep(true)).observe(frame);
  document.addEventListener("fullscreenchange", () => {
    gate.hidden = Boolean(document.fullscreenElement);
    setAsleep(true);
  });
}
