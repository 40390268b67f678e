// Letters each finished chart for the width that it has.
import { letter } from "./lettering.js";

const plates = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    const plate = target.querySelector(".plate");
    if (!plate.clientWidth) continue;
    plate.style.setProperty("--px", plate.viewBox.baseVal.width / plate.clientWidth);
    letter(plate);
  }
});

export function fitPlates() {
  plates.disconnect();
  for (const plate of document.querySelectorAll(".plate")) plates.observe(plate.closest("figure"));
}
