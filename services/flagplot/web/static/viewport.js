// Pans and zooms a chart by mouse, touch and keyboard, and keeps its lettering legible.
//
// The frame is sent "picked" for a click, tap or Enter, "pointed" as the pointer moves, and "dragged" when
// something that matches `handles` is let go. Each carries the place, in miles, and what was under the pointer.
// It is sent "looked" whenever the view changes.
import { letter } from "./lettering.js";

const SLOP_PX = 6;
const CLEAR_PX = 72;
const CLOSEST_NM_A_PX = 0.002;
const SCALES = [0.25, 0.5, 1, 2, 5, 10, 20, 50, 100, 200, 500];
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const numbers = (text) => text.split(" ").map(Number);
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Viewport {
  handles = null;
  #pointers = new Map();
  #gesture = null;
  #settling;
  #letteredAt;

  constructor(frame) {
    this.frame = frame;
    this.svg = frame.querySelector("svg");
    this.note = frame.querySelector(".note");
    this.size = numbers(this.svg.dataset.size);
    this.fit();
    this.declutter();
    // The top edge holds still, so that the chart does not slip from under the pointer as the time line grows.
    let height = frame.clientHeight;
    new ResizeObserver(() => {
      if (!frame.clientHeight) return;
      this.look(this.x, this.y + ((frame.clientHeight - height) * this.scale) / 2);
      height = frame.clientHeight;
    }).observe(frame);
    this.svg.addEventListener("pointerdown", (event) => this.#press(event));
    this.svg.addEventListener("pointermove", (event) => this.#move(event));
    this.svg.addEventListener("pointerup", (event) => this.#release(event));
    this.svg.addEventListener("pointercancel", (event) => this.#release(event));
    this.svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.#tell("pointed", null));
    this.svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("keydown", (event) => event.target === frame && this.#key(event));
    frame.addEventListener("click", (event) => {
      const by = event.target.closest("[data-zoom]")?.dataset.zoom;
      if (by) by === "fit" ? this.fit() : this.zoom(Number(by));
    });
  }

  /** Shows all that matters clear of the frame's edges, and spends what room is left on the side that is asked. */
  fit() {
    const [x, y, width, height, towardsX, towardsY] = numbers(this.svg.querySelector("[data-view]").dataset.view);
    const across = this.frame.clientWidth - 2 * Math.min(this.frame.clientWidth / 8, 110);
    const down = this.frame.clientHeight - 2 * Math.min(this.frame.clientHeight / 6, CLEAR_PX);
    const scale = Math.max(width / across, height / down);
    const leaning = (start, extent, pixels, towards) => clamp(towards, start + extent - (pixels * scale) / 2, start + (pixels * scale) / 2);
    this.look(leaning(x, width, across, towardsX), leaning(y, height, down, towardsY), scale);
  }

  /** Centres a place, at so many miles to the pixel. */
  look(x, y, scale = this.scale) {
    const { clientWidth: width, clientHeight: height } = this.frame;
    this.scale = this.#bounded(scale);
    const within = (at, pixels, extent) => {
      const half = Math.min((pixels / 2 - 60) * this.scale, extent / 2);
      return clamp(at, half, extent - half);
    };
    this.x = within(x, width, this.size[0]);
    this.y = within(y, height, this.size[1]);
    const [across, down] = [width * this.scale, height * this.scale];
    this.svg.setAttribute("viewBox", `${this.x - across / 2} ${this.y - down / 2} ${across} ${down}`);
    if (this.#letteredAt !== this.scale) this.#letter();
    this.frame.dispatchEvent(new Event("looked"));
    clearTimeout(this.#settling);
    this.#settling = setTimeout(() => this.#tell("settled", null), 120);
  }

  /** Moves the chart only if the place is out of sight, or nearly. */
  reveal(x, y) {
    const inside = (offset, pixels) => Math.abs(offset) / this.scale < pixels / 2 - 40;
    if (!inside(x - this.x, this.frame.clientWidth) || !inside(y - this.y, this.frame.clientHeight)) this.look(x, y);
  }

  zoom(by, [x, y] = [this.x, this.y]) {
    const scale = this.#bounded(this.scale * by);
    const kept = scale / this.scale;
    this.look(x + (this.x - x) * kept, y + (this.y - y) * kept, scale);
  }

  declutter() {
    letter(this.frame);
  }

  #bounded(scale) {
    const whole = Math.max((this.size[0] + 40) / this.frame.clientWidth, (this.size[1] + 40) / this.frame.clientHeight);
    return clamp(scale, CLOSEST_NM_A_PX, whole);
  }

  #letter() {
    this.#letteredAt = this.scale;
    this.svg.style.setProperty("--px", this.scale);
    this.svg.classList.toggle("far", this.svg.dataset.zoneNm / this.scale < 30);
    const miles = SCALES.find((each) => each / this.scale > 55) ?? SCALES.at(-1);
    const [words, bar] = this.frame.querySelector(".scale").children;
    words.textContent = miles < 5 ? `${(miles * 2000).toLocaleString("en")} yards` : `${miles} miles`;
    bar.style.width = `${miles / this.scale}px`;
  }

  #place({ clientX, clientY }) {
    const box = this.frame.getBoundingClientRect();
    return [this.x + (clientX - box.left - box.width / 2) * this.scale, this.y + (clientY - box.top - box.height / 2) * this.scale];
  }

  #tell(name, at, target = this.svg) {
    if (name === "settled") this.declutter();
    else this.note.textContent = target.closest("[data-note]")?.dataset.note ?? "";
    this.frame.dispatchEvent(new CustomEvent(name, { detail: { at, target } }));
  }

  #press(event) {
    if (event.button) return;
    this.svg.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    const alone = this.#pointers.size === 1;
    this.#gesture = { first: event, target: event.target, moved: !alone, handle: alone && this.handles?.(event.target) };
  }

  #move(event) {
    const last = this.#pointers.get(event.pointerId);
    if (!last) return this.#tell("pointed", this.#place(event), event.target);
    const gesture = this.#gesture;
    const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    gesture.moved ||= apart(event, gesture.first) > SLOP_PX;
    if (!gesture.moved) return;
    this.#pointers.set(event.pointerId, event);
    if (gesture.handle) {
      gesture.handle.parentNode.setAttribute("transform", `translate(${this.#place(event)})`);
      return this.#tell("pointed", this.#place(event));
    }
    const other = [...this.#pointers.values()].find((each) => each !== event);
    if (other) this.zoom((apart(last, other) || 1) / (apart(event, other) || 1), this.#place(other));
    else this.look(this.x - (event.clientX - last.clientX) * this.scale, this.y - (event.clientY - last.clientY) * this.scale);
  }

  #release(event) {
    if (!this.#pointers.delete(event.pointerId) || event.type === "pointercancel") return;
    const { moved, handle, target } = this.#gesture;
    if (!moved) this.#tell("picked", this.#place(event), target);
    else if (handle) this.#tell("dragged", this.#place(event), handle);
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.zoom(Math.exp(clamp(pixels, -200, 200) / 500), this.#place(event));
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = Math.min(this.svg.dataset.zoneNm, 80 * this.scale);
    if (event.key in ARROWS) this.look(this.x + ARROWS[event.key][0] * step, this.y + ARROWS[event.key][1] * step);
    else if (event.key === "+" || event.key === "=") this.zoom(0.6);
    else if (event.key === "-") this.zoom(1 / 0.6);
    else if (event.key === "0") this.fit();
    else if (event.key !== "Enter") return;
    event.preventDefault();
    this.#tell(event.key === "Enter" ? "picked" : "pointed", [this.x, this.y]);
  }
}
