// The main loop, which draws only when something has changed.

/** Dear ImGui takes a press and its release in separate frames. So many are laid out for one picture at most. */
const MOST_STEPS = 16;

export class Frames {
  /** `afterStep` runs whenever input has been taken in. */
  constructor(client, tab, canvas, withLayout, afterStep) {
    Object.assign(this, { client, tab, canvas, withLayout, afterStep });
    this.running = false;
    this.requested = false;
    this.timer = 0;
    /** The screen's pixels a CSS pixel. */
    this.density = 1;
    addEventListener("resize", () => this.request());
    this.watchDensity();
  }

  start() {
    this.running = true;
    this.request();
  }

  stop() {
    this.running = false;
  }

  request() {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => this.draw());
  }

  /** Takes in the input at once. Only inside its event may a page copy, or raise the on-screen keyboard. */
  settle() {
    if (this.running) this.step();
    this.request();
  }

  /** A move to another monitor changes the density without a resize. */
  watchDensity() {
    const changed = () => {
      this.request();
      this.watchDensity();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  }

  fitCanvas() {
    const box = this.canvas.getBoundingClientRect();
    this.density = devicePixelRatio;
    for (const side of ["width", "height"]) {
      const pixels = Math.max(1, Math.round(box[side] * this.density));
      if (this.canvas[side] !== pixels) this.canvas[side] = pixels;
    }
  }

  /** Returns the milliseconds until the picture changes by itself, or -1. */
  step() {
    let wait = 0;
    for (let steps = 0; steps < MOST_STEPS && wait === 0; ++steps) {
      wait = this.tab.compose(this.canvas.width, this.canvas.height, this.withLayout);
      // One more frame follows the input. An animation, which always asks for more, waits for the screen.
      if (steps > 0 && !this.client.inputWaits()) break;
    }
    this.afterStep();
    return wait;
  }

  draw() {
    this.requested = false;
    clearTimeout(this.timer);
    if (!this.running) return;
    this.fitCanvas();
    const wait = this.step();
    if (this.tab.paint() && this.withLayout) window.ctlabLayout = this.tab.layout(this.density);
    this.canvas.style.cursor = this.client.pointerShape();
    if (wait === 0) this.request();
    if (wait > 0) this.timer = setTimeout(() => this.request(), wait);
  }
}
