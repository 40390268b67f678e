// Turns what is done on the chart into the same requests that the desk's buttons make.
import { send, show } from "./live.js";
import { numbers } from "./viewport.js";

const TYPING_PAUSE_MS = 500;

function zonesOf(svg) {
  const side = Number(svg.dataset.zoneNm);
  const zones = [...svg.querySelectorAll(".codes text")].map((code) => {
    const [x, y] = numbers(code.dataset.centre);
    return { code: code.textContent, x: x - side / 2, y: y - side / 2, side };
  });
  return {
    at: ([x, y]) => zones.find((zone) => x >= zone.x && x < zone.x + side && y >= zone.y && y < zone.y + side),
    named: (code) => zones.find((zone) => zone.code === code),
  };
}

export function plotOn(viewport) {
  const { frame, svg } = viewport;
  const desk = document.getElementById("desk");
  const zones = zonesOf(svg);
  const plotting = () => desk.hasAttribute("data-plotting");
  const conning = () => desk.hasAttribute("data-conning");

  function outline(zone) {
    const square = document.createElementNS(svg.namespaceURI, "path");
    square.setAttribute("class", "pointed");
    if (zone) square.setAttribute("d", `M${zone.x} ${zone.y}h${zone.side}v${zone.side}h${-zone.side}z`);
    document.getElementById("cursor").replaceChildren(square);
  }

  function showZone(hash) {
    const zone = zones.named(hash.replace("#zone-", ""));
    if (!zone) return;
    viewport.look(zone.x + zone.side / 2, zone.y + zone.side / 2);
    outline(zone);
    frame.scrollIntoView({ block: "nearest" });
  }

  function showTurn(minute) {
    for (const each of document.querySelectorAll("[data-minute]")) each.classList.toggle("now", each.dataset.minute === minute);
  }

  function select(fleet) {
    const link = [...desk.querySelectorAll("[data-select]")].find((each) => each.dataset.select === fleet);
    return link ? show(link.href) : desk.elements && send(desk, { do: `select ${fleet}` });
  }

  /** Once he turns to the chart, the fleet in hand is brought up from under the news. */
  function showFleet() {
    const [papers, panel] = [desk.firstElementChild, document.getElementById("fleet")];
    if (panel && panel.offsetTop - papers.scrollTop > papers.clientHeight / 2) papers.scrollTo(0, panel.offsetTop - papers.clientHeight / 3);
  }

  viewport.handles = (target) => plotting() && target.closest("[data-step]");
  frame.addEventListener("pointed", ({ detail: { at, target } }) => {
    const zone = at && !desk.hasAttribute("data-battle") ? zones.at(at) : null;
    const port = target.closest("[data-port]")?.dataset.port;
    outline(port || target.closest("[data-fleet], [data-do]") ? null : zone);
    viewport.note.textContent ||= port ?? zone?.code ?? "";
  });
  frame.addEventListener("picked", ({ detail: { at, target } }) => {
    const { fleet, port, zone } = target.closest("[data-fleet], [data-port], [data-zone]")?.dataset ?? {};
    const place = port ?? zone ?? zones.at(at)?.code;
    const button = target.closest("[data-do]")?.dataset.do;
    if (button && desk.elements) send(desk, { do: button });
    else if (fleet) select(fleet)?.then(showFleet);
    else if (conning()) send(desk, { do: `steer ${at[0].toFixed(3)} ${at[1].toFixed(3)}` });
    else if (plotting() && place && !target.closest("[data-step]")) send(desk, { do: `go ${place}` }).then(showFleet);
  });
  frame.addEventListener("dragged", ({ detail: { at, target } }) => {
    const zone = zones.at(at);
    send(desk, { do: zone ? `move ${target.dataset.step} ${zone.code}` : "check" });
  });

  let typing;
  desk.addEventListener("input", (event) => {
    if (!event.target.hasAttribute("data-check")) return;
    clearTimeout(typing);
    typing = setTimeout(() => send(desk, { do: "check" }), TYPING_PAUSE_MS);
  });
  desk.addEventListener("submit", () => clearTimeout(typing));
  desk.addEventListener("click", (event) => {
    const link = event.target.closest("a[href*='#zone-'], a[data-select]");
    const at = event.target.closest("[data-at]")?.dataset.at;
    if (at) viewport.reveal(...numbers(at));
    if (!link) return;
    event.preventDefault();
    if (link.hash) showZone(link.hash);
    else show(link.href);
  });
  document.addEventListener("pointerover", (event) => showTurn(event.target.closest(".time-line [data-minute]")?.dataset.minute));

  // The chart is found as it was left, until the clock moves.
  const memory = `view ${location.pathname} ${document.getElementById("clock").textContent}`;
  if (sessionStorage[memory]) viewport.look(...numbers(sessionStorage[memory]));
  frame.addEventListener("settled", () => (sessionStorage[memory] = `${viewport.x} ${viewport.y} ${viewport.scale}`));

  let clock = document.getElementById("clock").textContent;
  let inHand = desk.elements?.fleet?.value;
  document.addEventListener("redrawn", () => {
    // A squadron's panel lies below two rosters, so the desk is brought down to it.
    const squadrons = document.getElementById("readiness") && document.getElementById("air-roster");
    if (squadrons && inHand !== desk.elements.fleet.value) desk.firstElementChild.scrollTo(0, squadrons.offsetTop);
    inHand = desk.elements?.fleet?.value;
    const now = document.getElementById("clock").textContent;
    const filed = document.querySelector("#slip[data-fresh]");
    if (now !== clock || filed) desk.firstElementChild.scrollTo(0, 0);
    filed?.scrollIntoView({ block: "nearest" });
    filed?.removeAttribute("data-fresh");
    if (now !== clock) {
      // The last window's receipt makes way for the news.
      if (!filed) document.querySelector(".slip")?.removeAttribute("open");
      scrollTo(0, 0);
      viewport.fit();
    }
    const row = document.querySelector(".time-line .chosen");
    row?.closest(".time-line").scrollTo({ top: row.offsetTop - 60 });
    clock = now;
    viewport.declutter();
  });
  showZone(location.hash);
}
