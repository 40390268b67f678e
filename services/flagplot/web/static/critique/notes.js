// The words under each chart of the replay.
import { apart, clock, countBy, date, game, lasts, latest, standingOf, when } from "./game.js";
import { story } from "./journal.js";
import { counted, html, listed } from "./making.js";
import { missesAt, signalsAt } from "./pencil.js";

// A report farther than this from a fleet, or older, does not place it.
const [PLACED_NM, FRESH_MIN] = [40, 480];
const ASTRAY_NM = 20;
const [MOST_PASSAGES, MOST_SIGNALS, MOST_REPORTS] = [5, 4, 3];

const told = game.passages.filter((each) => each.weight);
const section = (title, ...children) => html("section", {}, html("h2", { class: "label" }, title), ...children);
const atSea = (side, minute) => game.truth.tracks.filter((each) => each.side === side && !each.patrol && each.way.covers(minute) && !standingOf(each, minute).port);

export function happening(minute) {
  const battles = game.battles.flatMap(({ during, zone }, index) =>
    during[0] <= minute && minute <= during[1] ? [html("p", { class: "alert" }, `The battle that opened in ${zone} is on. `, html("a", { href: `#battle/${index + 1}/${minute}` }, "See the ships"))] : [],
  );
  const misses = missesAt(minute).map(({ tracks }) => {
    const [a, b] = tracks.map((each) => game.truth.tracks[each]);
    const miles = Math.round(apart(a.way.at(minute), b.way.at(minute)));
    return html("p", { class: "alert miss" }, `${a.name} and ${b.name} are ${miles > 1 ? `${miles} miles apart` : "in the same water"}, and neither sees the other.`);
  });
  const count = countBy(told, minute);
  const passages = told.slice(Math.max(0, count - MOST_PASSAGES), count).reverse();
  return [...battles, ...misses, inTheAir(minute), section("Latest", passages.length ? story(passages, { brief: true, dated: date(passages.at(-1).minute) !== date(minute) }) : html("p", { class: "aside" }, "Nothing has happened yet."))];
}

function inTheAir(minute) {
  const lines = signalsAt(minute).reverse().map((copies) => {
    const [{ side, sender, text, due }] = copies;
    const fate = due === null ? "will not get through" : `due at ${clock(Math.min(...copies.map((each) => each.due)))}`;
    const to = copies.length > 2 ? counted(copies.length, "station") : listed(copies.map((each) => each.addressee));
    return html("li", { class: side }, html("strong", {}, `${sender} to ${to}`), html("span", { class: "aside" }, ` ${fate}`), html("span", { class: "text" }, text));
  });
  const [first, more] = [lines.slice(0, MOST_SIGNALS), lines.slice(MOST_SIGNALS)];
  const list = (some) => html("ul", { class: "flimsies in-flight" }, some);
  return lines.length && section("Signals in flight", list(first), more.length > 0 && html("details", {}, html("summary", {}, `${more.length} more`), list(more)));
}

export function papers(command, minute) {
  const sheets = command.sheets.slice(0, countBy(command.sheets, minute));
  const [memorandum, orders] = [sheets.findLast((each) => each.memorandum), sheets.findLast((each) => each.lines.length)];
  const count = countBy(command.reports, minute);
  const read = latest(command.sheets, minute)?.minute ?? -1;
  const reports = command.reports.slice(Math.max(0, count - MOST_REPORTS), count).reverse().map(({ made, minute: came, sender, text }) => {
    const remarks = [came > made && `received ${when(came, made)}`, came > read && "not yet read"].filter(Boolean);
    return html("li", {}, html("strong", {}, `${when(made, minute)} ${sender}`), html("span", { class: "aside" }, ` ${remarks.join("; ")}`), html("span", { class: "text" }, text));
  });
  const news = section("Latest reports", reports.length ? html("ul", { class: "flimsies" }, reports) : html("p", { class: "aside" }, "None has come."));
  const given = orders && section("His orders", ordersGiven(sheets, minute));
  return [
    html("h2", { class: "whose" }, command.title),
    ...errors(command, minute).map((words) => html("p", { class: "alert blind" }, words)),
    memorandum && section(`Memorandum of ${when(memorandum.minute, minute)}`, html("blockquote", {}, memorandum.memorandum)),
    ...(command.reports[count - 1]?.minute > orders?.minute ? [news, given] : [given, news]),
  ];
}

/** The latest first, and of earlier sheets only the lines that no later one has the address of. */
function ordersGiven(sheets, minute) {
  const addressed = new Set();
  return sheets.toReversed().flatMap(({ minute: then, why, lines }) => {
    const standing = lines.filter((line) => !addressed.has(line.split(":")[0]));
    for (const line of lines) addressed.add(line.split(":")[0]);
    if (!standing.length) return [];
    return [html("p", { class: "aside" }, `${when(then, minute)}. ${why}`), html("div", { class: "read-back" }, standing.map((line) => html("p", {}, line)))];
  });
}

/** Where his chart and the truth differ most. */
function errors({ side, belief }, minute) {
  const fresh = belief.sightings.filter((each) => lasts(each, minute) && minute - each.seen <= FRESH_MIN);
  const unplaced = atSea(side === "first" ? "second" : "first", minute)
    .filter((track) => !fresh.some((each) => apart(each.at, track.way.at(minute)) <= PLACED_NM))
    .map((track) => track.name);
  const astray = atSea(side, minute).flatMap((track) => {
    const marked = belief.tracks.find((each) => each.name === track.name && each.way.covers(minute));
    const miles = marked ? Math.round(apart(marked.way.at(minute), track.way.at(minute))) : 0;
    return miles >= ASTRAY_NM ? [{ name: track.name, miles }] : [];
  });
  const worst = astray.sort((a, b) => b.miles - a.miles)[0];
  const names = unplaced.length > 4 ? [...unplaced.slice(0, 3), `${unplaced.length - 3} others`] : unplaced;
  const words = [
    names.length && `He has no fresh report near ${listed(names)}.`,
    worst && `${worst.name} is ${worst.miles} miles from where he thinks.`,
  ].filter(Boolean);
  return words.length ? [words.join(" ")] : [];
}
