// Taps, clicks and hovering on the picture.

const REACH = { mouse: 8, touch: 20 };
const SMALLEST_TAPPABLE = 2;
const DRAG_DISTANCE = 8;

/** Uses the browser's own click, which a scroll cancels and which cannot fall through to a new panel. */
function listenForPointing(picture, view) {
  const { frame, camera } = picture;
  const pointOf = ({ clientX, clientY }) => {
    const origin = frame.getBoundingClientRect();
    return { x: clientX - origin.x, y: clientY - origin.y };
  };
  let pressed = null;
  frame.addEventListener("pointerdown", (event) => (pressed = event), true);
  frame.addEventListener("click", (event) => {
    if (pressed && Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) > DRAG_DISTANCE) return;
    const byMouse = pressed?.pointerType === "mouse";
    const { node, group, box } = targetAt(picture, pointOf(event), byMouse ? REACH.mouse : REACH.touch);
    if (group) camera.fit(coreOf(group));
    // A finger covers dozens of specks, so it cannot have meant any one of them.
    else if (!byMouse && !box && !view.focus && node?.radius < SMALLEST_TAPPABLE) camera.zoomBy(3, node.at);
    else view.choose(node ?? null);
  });
  frame.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "mouse" || event.buttons) return;
    const { node, group } = targetAt(picture, pointOf(event), REACH.mouse);
    frame.style.cursor = node || group ? "pointer" : "";
    frame.title = node ? nameOf(node) : "";
    picture.hover(node ?? null);
  });
  frame.addEventListener("pointerleave", () => picture.hover(null));
}

/** The label under a point, or else the nearest node within reach. */
function targetAt({ labels, inFrame, view }, { x, y }, reach) {
  const label = labels.find(({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom);
  if (label) return label;
  let nearest = { gap: reach };
  for (const node of inFrame) {
    // A dimmed node takes a direct hit, so that a tap on the background clears the focus.
    const handicap = view.focus && !view.near.has(node) ? reach - 3 : 0;
    const gap = Math.hypot(node.left - x, node.top - y) - node.radius + handicap;
    if (gap < nearest.gap) nearest = { gap, node };
  }
  return nearest;
}

/** A group's members without its outliers. */
function coreOf({ members, heart }) {
  const distance = ({ at }) => Math.hypot(at.x - heart.x, at.y - heart.y);
  return [...members].sort((a, b) => distance(a) - distance(b)).slice(0, Math.ceil(members.length * 0.9));
}
