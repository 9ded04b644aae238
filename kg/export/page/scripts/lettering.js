// Measuring, wrapping and drawing the text of labels.

const LINE_HEIGHT = 1.15;
const LONGEST_LINE = 10.5; // In ems.
const measured = new Map();

/** The ways to set a text: on one line if it is short, and on two even lines if it is long. */
function settingsOf(context, text, font, size) {
  const key = font + text;
  if (!measured.has(key)) {
    context.font = font;
    const set = (lines) => ({
      lines,
      font,
      size,
      width: Math.max(...lines.map((line) => context.measureText(line).width)) + 2,
      height: lines.length * size * LINE_HEIGHT,
    });
    const whole = set([text]);
    const halves = whole.width > size * 6 ? breaksOf(text).map(set) : [];
    const [wrapped] = halves.sort((a, b) => a.width - b.width);
    measured.set(key, !wrapped ? [whole] : whole.width > size * LONGEST_LINE ? [wrapped] : [whole, wrapped]);
  }
  return measured.get(key);
}

/** Each way to break a text in two: at a space, or between Chinese characters. */
function breaksOf(text) {
  const gaps = [...text.matchAll(/ |\p{Script=Han}(?=\p{Script=Han})/gu)];
  const cuts = gaps.map((gap) => gap.index + gap[0].length).filter((cut) => cut > 3 && cut < text.length - 2);
  return cuts.map((cut) => [text.slice(0, cut).trim(), text.slice(cut)]);
}

/** Each label has a halo of the background, which keeps it legible over edges. */
function drawLabels(context, labels, palette) {
  Object.assign(context, { textBaseline: "middle", lineJoin: "round", strokeStyle: palette.paper });
  for (const { box, align, colour, setting } of labels) {
    Object.assign(context, { font: setting.font, textAlign: align, fillStyle: colour, lineWidth: setting.size / 3.5 });
    const x = { left: box.left + 1, center: (box.left + box.right) / 2, right: box.right - 1 }[align];
    const lineTop = (index) => box.top + (index + 0.55) * setting.size * LINE_HEIGHT;
    context.globalAlpha = 0.85;
    setting.lines.forEach((line, index) => context.strokeText(line, x, lineTop(index)));
    context.globalAlpha = 1;
    setting.lines.forEach((line, index) => context.fillText(line, x, lineTop(index)));
  }
}
