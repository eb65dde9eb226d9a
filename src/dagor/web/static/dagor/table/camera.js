/** Pan and zoom, and the conversion between the screen's pixels and the table's inches. */

/** @typedef {{x: number, y: number}} Point */

const CLOSEST = 110; // pixels to the inch
const EDGE = 28; // pixels
const SHARPEN_AFTER = 160; // milliseconds
const GLIDE_TIME = 350;
const GLIDE = `transform ${GLIDE_TIME}ms ease-in-out`;

/**
 * The scenery is costly to paint, so a gesture only slides and stretches the painted picture, and
 * it is painted again at the new size once the gesture rests.
 */
export class Camera {
  /** Pixels to the inch. */
  scale = 1;
  #left = 0;
  #top = 0;
  #painted = 0;
  #sharpening = 0;
  /** The player's own view, while the camera is away following the computer's play. */
  #home = null;

  /**
   * @param {HTMLElement} stage The window on the table.
   * @param {HTMLElement} world Holds the table's pictures, each as large as itself.
   * @param {number} width In inches.
   * @param {number} depth
   */
  constructor(stage, world, width, depth) {
    this.stage = stage;
    this.world = world;
    this.width = width;
    this.depth = depth;
    this.box = stage.getBoundingClientRect();
    new ResizeObserver(() => {
      this.box = stage.getBoundingClientRect();
      this.#apply();
    }).observe(stage);
  }

  /** The point of the table under a pointer. @returns {Point} */
  toTable({ clientX, clientY }) {
    const box = this.stage.getBoundingClientRect();
    return {
      x: (clientX - box.left - this.#left) / this.scale,
      y: this.depth - (clientY - box.top - this.#top) / this.scale,
    };
  }

  /** Where a point of the table is, in pixels from the stage's corner. @param {Point} point */
  toStage({ x, y }) {
    return { x: this.#left + x * this.scale, y: this.#top + (this.depth - y) * this.scale };
  }

  /** The same, as a pointer's event gives it. @param {Point} point */
  toClient(point) {
    const [{ x, y }, box] = [this.toStage(point), this.stage.getBoundingClientRect()];
    return { clientX: box.left + x, clientY: box.top + y };
  }

  /** The point of the table in the middle of the stage. @returns {Point} */
  get middle() {
    return { x: (this.box.width / 2 - this.#left) / this.scale, y: this.depth - (this.box.height / 2 - this.#top) / this.scale };
  }

  /** Pan as little as keeps a point clear of the stage's edges. @param {Point} point */
  keepInSight(point) {
    const { x, y } = this.toStage(point);
    const [right, down] = [clamp(x, EDGE, this.box.width - EDGE) - x, clamp(y, EDGE, this.box.height - EDGE) - y];
    if (right || down) this.panBy(right, down);
  }

  panBy(right, down) {
    this.#home = null;
    this.#left += right;
    this.#top += down;
    this.#apply();
  }

  /** Zoom, keeping still what is under the pointer, or else the middle of the stage. */
  zoomBy(factor, pointer) {
    this.#home = null;
    const x = pointer ? pointer.clientX - this.box.left : this.box.width / 2;
    const y = pointer ? pointer.clientY - this.box.top : this.box.height / 2;
    const scale = clamp(this.scale * factor, this.#wholeScale() * 0.9, CLOSEST);
    this.#left = x - ((x - this.#left) * scale) / this.scale;
    this.#top = y - ((y - this.#top) * scale) / this.scale;
    this.scale = scale;
    this.#apply();
  }

  /** The table has become another size. */
  resize(width, depth) {
    Object.assign(this, { width, depth });
    this.#paint();
  }

  showWhole() {
    this.frame([{ x: 0, y: 0 }, { x: this.width, y: this.depth }], 0.3);
  }

  /**
   * Fill the stage with these points.
   * @param {Point[]} points
   * @param {number} margin Inches to spare round them.
   * @param {number} closest The most pixels to the inch.
   */
  frame(points, margin, closest = 42) {
    if (!points.length) return;
    this.#home = null;
    this.box = this.stage.getBoundingClientRect();
    const xs = points.map((point) => point.x);
    const ys = points.map((point) => point.y);
    const [west, east, south, north] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const fitting = Math.min(
      this.box.width / (east - west + 2 * margin),
      this.box.height / (north - south + 2 * margin),
    );
    this.scale = Math.max(this.#wholeScale(), Math.min(fitting, closest));
    this.#left = this.box.width / 2 - ((west + east) / 2) * this.scale;
    this.#top = this.box.height / 2 - (this.depth - (south + north) / 2) * this.scale;
    this.#left = snug(this.#left, this.box.width, this.width * this.scale);
    this.#top = snug(this.#top, this.box.height, this.depth * this.scale);
    this.#apply(GLIDE);
  }

  /** Go and watch these points if most are out of sight, until `comeBack`. @param {Point[]} points */
  follow(points) {
    if (2 * points.filter((point) => this.sees(point)).length < points.length) this.visit(points);
  }

  /** Frame these points until `comeBack`. @param {Point[]} points @param {number} [closest] */
  visit(points, closest = 0) {
    const home = this.#home ?? [this.scale, this.#left, this.#top];
    this.frame(points, 2, Math.max(home[0], closest));
    this.#home = home;
  }

  comeBack() {
    if (!this.#home) return;
    [this.scale, this.#left, this.#top] = this.#home;
    this.#home = null;
    this.#apply(GLIDE);
  }

  /** Bring these points into sight, without coming closer, unless they all are. @param {Point[]} points */
  reveal(points) {
    if (!points.every((point) => this.sees(point))) this.frame(points, 2, this.scale);
  }

  /** @param {Point} point */
  sees(point) {
    const { x, y } = this.toStage(point);
    return x > 0 && y > 0 && x < this.box.width && y < this.box.height;
  }

  #wholeScale() {
    return Math.min(this.box.width / (this.width + 0.6), this.box.height / (this.depth + 0.6));
  }

  #paint() {
    this.#painted = this.scale;
    this.world.style.width = `${this.width * this.scale}px`;
    this.world.style.height = `${this.depth * this.scale}px`;
    // One pixel in inches, for lines that keep their weight at any zoom.
    this.world.style.setProperty("--px", `${1 / this.scale}px`);
    this.world.style.setProperty("--pixel", 1 / this.scale);
    this.#apply();
  }

  #apply(transition = "none") {
    if (!this.#painted) return this.#paint();
    const { width, height } = this.box;
    this.#left = clamp(this.#left, width / 2 - this.width * this.scale, width / 2);
    this.#top = clamp(this.#top, height / 2 - this.depth * this.scale, height / 2);
    const stretch = this.scale / this.#painted;
    this.world.style.transition = transition;
    this.world.style.transform = `translate(${this.#left}px, ${this.#top}px) scale(${stretch})`;
    clearTimeout(this.#sharpening);
    if (stretch !== 1) this.#sharpening = setTimeout(() => this.#paint(), transition === GLIDE ? GLIDE_TIME : SHARPEN_AFTER);
  }
}

function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** An offset that centres a table smaller than the stage, and wastes no stage beside a larger one. */
function snug(offset, stage, table) {
  return table <= stage ? (stage - table) / 2 : clamp(offset, stage - table - 8, 8);
}
