// The game that the page carries, and how to find what was so at any minute.

const MONTHS = "January February March April May June July August September October November December".split(" ");

const packed = Uint8Array.from(atob(document.getElementById("cargo").textContent), (each) => each.charCodeAt(0));
export const game = await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).json();

const [[day, month, year], began] = [game.start[0].split(" "), game.start[1]];
const time = (minute) => new Date(Date.UTC(year, MONTHS.indexOf(month), day, began.slice(0, 2), Number(began.slice(2)) + minute));

export const clock = (minute) => time(minute).toISOString().slice(11, 16).replace(":", "");
export const date = (minute) => `${time(minute).getUTCDate()} ${MONTHS[time(minute).getUTCMonth()]} ${time(minute).getUTCFullYear()}`;
/** With the date, unless that is today's. */
export const when = (minute, now) => clock(minute) + (date(minute) === date(now) ? "" : `, ${date(minute).replace(/( \w{3})\w* \d+/, "$1")}`);

/** How many of a list in order of time are no later than the minute. */
export function countBy(list, minute, minuteOf = (each) => each.minute) {
  let [low, high] = [0, list.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (minuteOf(list[middle]) <= minute) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const latest = (list, minute, minuteOf) => list[countBy(list, minute, minuteOf) - 1];
export const lasts = ({ during: [from, until] }, minute) => from <= minute && (until === null || minute < until);
export const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const damageOf = (ship, minute) => latest(ship.damage, minute, ([then]) => then)?.[1] ?? 0;

/** Places at known minutes, with a straight run between. */
export class Way {
  constructor(changes) {
    const sums = [0, 0, 0];
    this.fixes = changes[0].map((_, index) => {
      const [minute, x, y] = changes.map((axis, which) => (sums[which] += axis[index]));
      return { minute, at: [x / 100, y / 100] };
    });
    [this.began, this.ended] = [this.fixes[0].minute, this.fixes.at(-1).minute];
  }

  covers(minute) {
    return this.began <= minute && minute <= this.ended;
  }

  index(minute) {
    return Math.max(0, countBy(this.fixes, minute) - 1);
  }

  at(minute) {
    const index = this.index(minute);
    const [last, next] = [this.fixes[index], this.fixes[index + 1]];
    const share = next ? Math.max(0, minute - last.minute) / (next.minute - last.minute || 1) : 0;
    return last.at.map((each, axis) => each + ((next ?? last).at[axis] - each) * share);
  }

  /** Null if it is not under way. */
  course(minute) {
    const index = this.index(minute);
    const [a, b] = [this.fixes[index].at, this.fixes[index + 1]?.at];
    return b && apart(a, b) > 0.05 ? (Math.atan2(b[0] - a[0], a[1] - b[1]) * 180) / Math.PI : null;
  }

  /** SVG path data, broken where the way jumps. */
  path(from, until) {
    const passed = this.fixes.slice(this.index(from) + 1, this.index(until) + 1);
    const legs = passed.map(({ minute, at }, index) => (minute === passed[index - 1]?.minute ? "M" : "L") + at);
    return `M${this.at(from)}${legs.join("")}L${this.at(until)}`;
  }
}

for (const replay of [game.truth, ...game.commands.map((each) => each.belief)]) {
  for (const track of [...replay.tracks, ...replay.flights]) track.way = new Way(track.fixes);
}
export const standingOf = (track, minute) => latest(track.standings, minute) ?? track.standings[0];
