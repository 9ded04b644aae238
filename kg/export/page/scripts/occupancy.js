// Which parts of the frame are taken, on a grid fine enough for lines of text.

const CELL = 3;
const [FREE, TAKEN_BY_NODE, TAKEN_FOR_GOOD] = [0, 1, 2];

class Occupancy {
  constructor(width, height) {
    [this.width, this.height] = [width, height];
    this.columns = Math.ceil(width / CELL) + 1;
    this.cells = new Uint8Array(this.columns * (Math.ceil(height / CELL) + 1));
  }

  take(box, mark) {
    this.#eachRow(box, (start, end) => {
      for (let cell = start; cell < end; cell++) this.cells[cell] = Math.max(this.cells[cell], mark);
    });
  }

  /** How many cells of nodes a label here would hide: Infinity if it would leave the frame or touch another label. */
  costOf(box) {
    if (box.left < 2 || box.top < 5 || box.right > this.width - 2 || box.bottom > this.height - 5) return Infinity;
    let cost = 0;
    this.#eachRow(box, (start, end) => {
      for (let cell = start; cell < end && cost < Infinity; cell++) {
        if (this.cells[cell] !== FREE) cost += this.cells[cell] === TAKEN_BY_NODE ? 1 : Infinity;
      }
    });
    return cost;
  }

  #eachRow({ left, top, right, bottom }, visit) {
    const cellAt = (value, limit) => Math.floor(clamp(value, 0, limit) / CELL);
    const [first, last] = [cellAt(left, this.width), cellAt(right, this.width)];
    for (let row = cellAt(top, this.height); row <= cellAt(bottom, this.height); row++) {
      visit(row * this.columns + first, row * this.columns + last + 1);
    }
  }
}

function boxAround(x, y, width, height) {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
}
