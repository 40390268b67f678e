// Shows the part of the critique that the address names, as in #replay/1893 or #battle/2.
import { fitPlates } from "../plates.js";
import { Board } from "./board.js";
import { game } from "./game.js";
import { explain, Journal } from "./journal.js";
import { Replay } from "./replay.js";

const parts = [...document.querySelectorAll(".part")];
const kinds = { replay: Replay, journal: Journal, ...(game.battles.length && { battle: Board }) };
const started = {};
// Where each part was left, for the way back.
const scrolled = {};
let shown;

function route() {
  const [name, ...figures] = location.hash.slice(1).split("/");
  const part = parts.find((each) => each.id === name && (kinds[name] || !each.matches(".scripted"))) ?? parts[0];
  if (shown) scrolled[shown.id] = scrollY;
  for (const each of Object.values(started)) each.transport?.stop();
  for (const each of parts) each.hidden = each !== part;
  document.body.dataset.part = part.id;
  for (const link of document.querySelectorAll("#masthead nav a")) {
    if (link.hash.startsWith(`#${part.id}`)) link.setAttribute("aria-current", "page");
    else link.removeAttribute("aria-current");
  }
  if (kinds[part.id]) (started[part.id] ??= new kinds[part.id](part)).open(...figures.map(Number).filter(Number.isFinite));
  scrollTo(0, kinds[part.id] ? 0 : (scrolled[part.id] ?? 0));
  shown = part;
}

fitPlates();

document.addEventListener("click", ({ target }) => {
  if (target.dataset.why) explain(Number(target.dataset.why));
  // A link to the present address changes nothing, though the slider may have moved since.
  else if (target.closest("a")?.href === location.href) route();
});
history.scrollRestoration = "manual";
addEventListener("hashchange", route);
document.body.dataset.ready = "";
route();
