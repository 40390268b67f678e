// Starts whatever the page has need of. Every page works without it, but for moving and picking on the chart.
import { keepCurrent } from "./live.js";

function localTimes() {
  const form = { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", timeZoneName: "short" };
  for (const time of document.querySelectorAll("time[datetime]")) {
    time.textContent = new Date(time.dateTime).toLocaleString(undefined, form);
  }
  timeLeft();
}

function timeLeft() {
  for (const left of document.querySelectorAll("[data-time-left]")) {
    const minutes = Math.floor((new Date(left.nextElementSibling.dateTime) - Date.now()) / 60_000);
    const [count, unit] = minutes < 120 ? [minutes, "minute"] : minutes < 2_880 ? [minutes / 60, "hour"] : [minutes / 1_440, "day"];
    left.textContent = `${minutes < 1 ? "now" : new Intl.RelativeTimeFormat("en").format(Math.floor(count), unit)}, `;
  }
}

document.addEventListener("click", async (event) => {
  const button = event.target.closest("button");
  if (button?.dataset.confirm && !confirm(button.dataset.confirm)) event.preventDefault();
  if (button?.hasAttribute("data-print")) print();
  if (button?.dataset.copy) {
    const field = document.getElementById(button.dataset.copy);
    field.select();
    // There is no clipboard on plain HTTP, where the link is left selected.
    if (!navigator.clipboard) return;
    await navigator.clipboard.writeText(field.value);
    button.textContent = "Copied";
  }
});

for (const field of document.querySelectorAll("[data-own-zone]")) {
  // A browser set to UTC has usually not been told where it is.
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  if (!field.value && timeZone.includes("/")) field.value = timeZone;
}

localTimes();
setInterval(timeLeft, 5_000);
document.addEventListener("redrawn", localTimes);
if (document.body.dataset.pulse) keepCurrent();

const frame = document.getElementById("frame");
// A chart that comes or goes with a redrawing needs the page to start afresh.
document.addEventListener("redrawn", () => document.getElementById("frame") !== frame && location.reload());
if (frame) {
  const { Viewport } = await import("./viewport.js");
  const viewport = new Viewport(frame);
  const slider = document.getElementById("move");
  if (slider) (await import("./action.js")).replay(viewport, slider);
  else (await import("./plotting.js")).plotOn(viewport);
  frame.dataset.ready = "";
}
