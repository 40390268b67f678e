// A time slider, with its buttons to play and to step.
import { clock, date } from "./game.js";

// Lettering is slow, so it is done no oftener than this, and takes no more than this share of the time.
const [LETTER_MS, LETTER_SHARE] = [500, 0.15];

export class Transport {
  #playing = 0;
  #letterAfter = 0;
  #settling;

  /** `show.draw(minute)`, `show.letter()`, `show.pace(minute)` in minutes a second, and `show.step(minute, way)`. */
  constructor(bar, show) {
    Object.assign(this, { show, slider: bar.querySelector("input"), button: bar.querySelector(".play") });
    [this.clock, this.date] = bar.querySelector(".now").children;
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.button.addEventListener("click", () => (this.#playing ? this.seek(this.slider.valueAsNumber) : this.#play()));
    for (const button of bar.querySelectorAll("[data-step]")) {
      button.addEventListener("click", () => this.seek(show.step(this.slider.valueAsNumber, Number(button.dataset.step))));
    }
  }

  seek(minute) {
    this.stop();
    this.#draw(minute);
  }

  stop() {
    cancelAnimationFrame(this.#playing);
    this.#playing = 0;
    this.button.textContent = "Play";
  }

  #draw(minute) {
    this.minute = Math.min(Math.max(minute, this.slider.min), this.slider.max);
    const whole = Math.floor(this.minute);
    this.slider.value = whole;
    this.slider.setAttribute("aria-valuetext", `${clock(whole)}, ${date(whole)}`);
    [this.clock.textContent, this.date.textContent] = [clock(whole), date(whole)];
    this.show.draw(this.minute);
    clearTimeout(this.#settling);
    if (performance.now() > this.#letterAfter) this.#letter();
    else if (!this.#playing) this.#settling = setTimeout(() => this.#letter(), 120);
  }

  #letter() {
    const began = performance.now();
    this.show.letter();
    this.#letterAfter = began + Math.max(LETTER_MS, (performance.now() - began) / LETTER_SHARE);
  }

  #play() {
    if (this.minute >= this.slider.max) this.minute = Number(this.slider.min);
    this.button.textContent = "Pause";
    let last;
    const frame = (now) => {
      this.#draw(this.minute + (Math.min(now - (last ?? now), 200) / 1000) * this.show.pace(this.minute));
      last = now;
      if (this.minute < this.slider.max) this.#playing = requestAnimationFrame(frame);
      else this.seek(this.minute);
    };
    this.#playing = requestAnimationFrame(frame);
  }
}
