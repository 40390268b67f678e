// Pencils one chart of the replay, the truth or a belief, as it stood at any minute.
import { game, lasts, standingOf, when } from "./game.js";
import { counted, grouped, Layer, listed, placed, set, stencil } from "./making.js";

const TRAIL_MIN = 1440;
// As on a seat's own chart, a report is drawn fainter as it passes each of these ages.
const FADES_MIN = [60, 240, 480, 1440];
const NAMED_REPORTS = 2;
const MISS_SHOWN_MIN = 45;
const [FIX_SHOWN_MIN, MOST_FIXES] = [240, 2];

/** Only the most telling. */
export const missesAt = (minute) =>
  game.misses.filter((miss) => Math.abs(miss.minute - minute) <= MISS_SHOWN_MIN && miss.tracks.every((each) => game.truth.tracks[each].way.covers(minute))).slice(0, 1);

/** Each signal once, as the list of its copies that have yet to arrive. */
export function signalsAt(minute) {
  const flying = game.signals.filter(({ made, due }) => made <= minute && minute < (due ?? made + 15));
  return [...grouped(flying, ({ sender, made, text, due }) => [sender, made, text, due === null].join("|")).values()];
}

export class Pencil {
  /** `enemy` is the mark of the side that the reports are of. The truth has none. */
  constructor(sheet, replay, enemy) {
    sheet.replaceChildren();
    Object.assign(this, { replay, enemy });
    this.fields = new Layer(sheet, field);
    this.wireless = new Layer(sheet, (each) => fix(each, enemy));
    this.wrecks = new Layer(sheet, ({ at, side, note }) => stencil("wreck", { ...placed(at), class: `trace ${side}`, "data-note": note }));
    this.counters = new Layer(sheet, ({ kind, side, at, note }) => stencil(`${kind} ${side}`, { ...placed(at), "data-note": note }));
    this.misses = new Layer(sheet, () => stencil("path", { class: "gap" }), moveMiss);
    this.signals = new Layer(sheet, signal, moveSignal);
    this.reports = new Layer(sheet, (each) => report(each, enemy), (...given) => ageReport(...given, this.newest));
    this.flights = new Layer(sheet, flight, moveFlight);
    this.fleets = new Layer(sheet, fleet, moveFleet);
  }

  draw(minute) {
    const present = (things) => things.filter((each) => lasts(each, minute));
    const reports = present(this.replay.sightings);
    this.newest = [...reports].sort((a, b) => b.seen - a.seen).slice(0, NAMED_REPORTS);
    this.fields.show(present(this.replay.fields));
    this.wireless.show(present(this.replay.wireless).filter(({ heard }) => minute - heard <= FIX_SHOWN_MIN).slice(-MOST_FIXES));
    this.wrecks.show(present(this.replay.wrecks));
    this.counters.show(present(this.replay.counters));
    this.reports.show(reports, minute);
    this.flights.show(this.replay.flights.filter((each) => each.way.covers(minute)), minute);
    this.fleets.show(this.replay.tracks.filter((each) => each.way.covers(minute)), minute);
    if (this.enemy) return;
    this.misses.show(missesAt(minute), minute);
    this.signals.show(signalsAt(minute).map(([first]) => first).filter((each) => each.end), minute);
  }
}

function field({ side, mines, note }) {
  const group = stencil("group", { class: side, "data-note": note });
  group.append(stencil("path", { class: "field", d: `M${mines[0]}L${mines.at(-1)}` }), ...mines.map((at) => stencil(`mine ${side}`, placed(at))));
  return group;
}

function fix({ heard, by, areas }, enemy) {
  const group = stencil("group", { class: `cross-fix ${enemy}${by.length < 2 ? " lone" : ""}`, "data-note": `Enemy wireless at ${when(heard, heard)}, by bearings from ${listed(by)}.` });
  group.append(...areas.map((corners) => stencil("path", { d: `M${corners.join("L")}z` })));
  return group;
}

function fleet({ name, side, patrol }) {
  const mark = stencil(`${patrol ? "patrol" : "fleet"} ${side}`, { "data-fleet": name });
  mark.querySelector("text").textContent = name;
  return mark;
}

function moveFleet(mark, track, minute) {
  const { strength, port, fighting, mission, heard, tons } = standingOf(track, minute);
  const [wake, place] = mark.children;
  const course = port ? null : track.way.course(minute);
  const doing = port ? `at ${port}` : fighting ? "in action" : `at sea${mission && `; ${mission}`}`;
  set(mark, { class: [track.side, port && "in-port", fighting && "in-action", course === null && "still"].filter(Boolean).join(" ") });
  set(wake, { d: track.way.path(minute - TRAIL_MIN, minute) });
  set(place, { ...placed(track.way.at(minute)), "data-note": `${track.name}: ${strength}, ${doing}.${heard === null ? "" : ` Last heard from at ${when(heard, minute)}.`}` });
  if (!track.patrol) set(mark.querySelector(".heading"), { transform: `rotate(${Math.round(course ?? 0)})` });
  set(mark.querySelector("text"), { "data-rank": port ? 7 : tons > 20000 ? 1 : 3 });
}

function flight({ name, side, note }) {
  const mark = stencil("flight", { class: side });
  set(mark.lastElementChild, { "data-note": note });
  mark.querySelector("text").textContent = name;
  return mark;
}

function moveFlight(mark, { way }, minute) {
  const [trail, place] = mark.children;
  set(trail, { d: way.path(way.began, minute) });
  set(place, placed(way.at(minute)));
  set(mark.querySelector(".bow"), { transform: `rotate(${Math.round(way.course(minute) ?? 0)}) scale(.8)` });
}

function report({ at, course, strength, ships }, enemy) {
  const mark = stencil(`contact ${enemy}`, placed(at));
  if (course === null) mark.querySelector(".heading").remove();
  else set(mark.querySelector(".heading"), { transform: `rotate(${course})` });
  mark.querySelector(".strength").textContent = !ships ? "Enemy" : strength.includes(" and ") ? counted(ships, "ship") : strength;
  return mark;
}

function ageReport(mark, each, minute, newest) {
  const fade = FADES_MIN.filter((age) => minute - each.seen > age).length;
  set(mark, { "data-note": `${each.strength}, reported by ${each.source} at ${when(each.seen, minute)}.` });
  set(mark.firstElementChild, { class: `pin contact fade-${fade}${newest.includes(each) ? "" : " unnamed"}` });
  set(mark.querySelector("text"), { "data-rank": 2 }).lastElementChild.textContent = when(each.seen, minute);
}

function moveMiss(mark, { tracks }, minute) {
  set(mark, { d: `M${tracks.map((each) => game.truth.tracks[each].way.at(minute)).join("L")}` });
}

function signal({ side, start, end, sender, addressee, text }) {
  const mark = stencil("transit", { class: `transit ${side}`, "data-note": `${sender} to ${addressee}: ${text}` });
  set(mark.firstElementChild, { d: `M${start}L${end}` });
  return mark;
}

/** One that does not get through fades out half way. */
function moveSignal(mark, { start, end, made, due }, minute) {
  const share = (minute - made) / (due === null ? 30 : due - made);
  set(mark.lastElementChild, placed(start.map((each, axis) => each + (end[axis] - each) * share)));
  set(mark, { opacity: due === null ? 1 - 2 * share : 1 });
}
