// A battle, move by move: every ship, or only what one side could see.
import { Viewport } from "../viewport.js";
import { apart, clock, countBy, damageOf, game, Way } from "./game.js";
import { story } from "./journal.js";
import { counted, fill, grouped, html, Layer, placed, print, set, stencil } from "./making.js";
import { Transport } from "./transport.js";

const MOVE_MIN = 3;
// How much of its track a leader leaves, firm and faint, and how much any other ship.
const TRAIL_MIN = { firm: 30, faint: 120, follower: 9 };
const SMALL_TONS = 3000;
const CRIPPLED_PCT = 50;
const [MOST_HURT, MOST_PASSAGES] = [8, 6];
const [LEAST_VIEW_NM, IN_COMPANY_NM] = [7, 4];
// With more ships than this, only the leaders are named until the chart is brought close.
const [FEW_SHIPS, CLOSE_NM_A_PX] = [24, 0.012];

const shipOf = (hull) => game.ships[hull.ship];

export class Board {
  constructor(part) {
    this.viewport = new Viewport(print(part.querySelector(".frame")));
    this.sheet = part.querySelector("[data-view]");
    this.transport = new Transport(part.querySelector(".time-bar"), this);
    this.viewport.frame.addEventListener("looked", () => {
      this.viewport.svg.classList.toggle("close", this.viewport.scale < CLOSE_NM_A_PX || this.battle?.hulls.length <= FEW_SHIPS);
    });
    this.eyes = document.getElementById("eyes");
    this.eyes.addEventListener("change", () => this.transport.seek(this.transport.minute));
  }

  /** It opens on the first shot, unless a minute is given. */
  open(number = 1, minute) {
    const battle = (this.battle = game.battles[number - 1] ?? game.battles[0]);
    for (const hull of battle.hulls) hull.way ??= new Way(hull.fixes);
    battle.runs ??= battle.torpedoes.map((fixes) => new Way(fixes));
    battle.passages ??= game.passages.filter((each) => each.battle === battle.name && each.weight);
    document.getElementById("battle-title").textContent = `Battle ${number}, in ${battle.zone}`;
    this.sheet.replaceChildren();
    this.told = null;
    this.fire = ["fire", "fire hitting", "torpedoes"].map((kind) => this.sheet.appendChild(stencil("path", { class: kind })));
    this.wrecks = new Layer(this.sheet, wreck);
    this.ships = new Layer(this.sheet, ship, moveShip);
    set(this.transport.slider, { min: battle.during[0], max: battle.during[1] });
    volleys(battle);
    this.#frame(minute ??= battle.shoots[0]?.[0] ?? battle.during[0]);
    this.viewport.fit();
    this.transport.seek(minute);
  }

  draw(minute) {
    const { battle } = this;
    const afloat = battle.hulls.filter((hull) => hull.way.covers(minute) && damageOf(shipOf(hull), minute) < 100);
    const visible = (hull) => !this.eyes.value || shipOf(hull).side === this.eyes.value || hull.seen[hull.way.index(minute)] === "1";
    const shown = afloat.filter(visible);
    const sunk = battle.hulls.filter((hull) => hull.way.ended <= minute && damageOf(shipOf(hull), hull.way.ended) >= 100);
    this.ships.show(shown, minute);
    this.wrecks.show(sunk.filter(visible));
    const places = new Map([...shown, ...sunk].map((hull) => [hull.ship, hull.way.at(minute)]));
    const shoots = battle.shoots.filter(([then]) => then === Math.ceil(minute / MOVE_MIN) * MOVE_MIN);
    const lines = (hitting) =>
      shoots.filter(([, firer, target, hits]) => hits > 0 === hitting && places.has(firer) && places.has(target)).map(([, firer, target]) => `M${places.get(firer)}L${places.get(target)}`);
    const running = this.eyes.value ? [] : battle.runs.filter((way) => way.covers(minute));
    [lines(false), lines(true), running.map((way) => way.path(minute - 1, minute))].forEach((paths, index) => set(this.fire[index], { d: paths.join("") }));
    if (Math.floor(minute) === this.told) return;
    this.told = Math.floor(minute);
    this.#tell(this.told, afloat, shoots);
    const middle = this.#frame(minute);
    if (middle) this.viewport.reveal(...middle);
  }

  letter() {
    this.viewport.declutter();
  }

  pace(minute) {
    return this.battle.shoots.some(([then]) => Math.abs(then - minute) <= 3 * MOVE_MIN) ? 6 : 20;
  }

  step(minute, way) {
    return minute + way * MOVE_MIN;
  }

  /** Makes the view that "fit" shows: the ships in sight and those near them, or else all. Gives its middle. */
  #frame(minute) {
    const present = this.battle.hulls.filter((hull) => hull.way.covers(minute));
    const seen = present.filter((hull) => hull.seen[hull.way.index(minute)] === "1");
    const sighted = seen.map((hull) => hull.way.at(minute));
    const mutual = new Set(seen.map((hull) => shipOf(hull).side)).size > 1;
    const places = present.map((hull) => hull.way.at(minute)).filter((at) => !mutual || sighted.some((other) => apart(at, other) <= IN_COMPANY_NM));
    if (!places.length) return null;
    const [xs, ys] = [0, 1].map((axis) => places.map((at) => at[axis]));
    const [middle, size] = [(each) => (Math.min(...each) + Math.max(...each)) / 2, (each) => Math.max(Math.max(...each) - Math.min(...each), LEAST_VIEW_NM)];
    this.sheet.dataset.view = [middle(xs) - size(xs) / 2, middle(ys) - size(ys) / 2, size(xs), size(ys), middle(xs), middle(ys)].join(" ");
    return [middle(xs), middle(ys)];
  }

  #tell(minute, afloat, shoots) {
    const { battle } = this;
    const [first, second] = Object.keys(game.sides).map((side) => afloat.filter((hull) => shipOf(hull).side === side).map((hull) => hull.way.at(minute)));
    const nearest = Math.min(...first.map((at) => Math.min(...second.map((other) => apart(at, other)))));
    const firing = Object.entries(game.sides).flatMap(([side, name]) => {
      const own = shoots.filter(([, firer]) => game.ships[firer].side === side);
      const hits = own.reduce((sum, each) => sum + each[3], 0);
      return own.length ? [`${name} has ${counted(new Set(own.map((each) => each[1])).size, "ship")} firing${hits ? `, for ${counted(hits, "hit")}` : ""}.`] : [];
    });
    const range = Number.isFinite(nearest) ? [`The nearest ships are ${counted(Math.round(nearest * 20) * 100, "yard")} apart.`] : [];
    document.getElementById("battle-move").textContent = [...range, ...firing].join(" ");

    const hurt = [...new Set(battle.hulls.map(shipOf))]
      .map((each) => ({ ...each, pct: damageOf(each, minute) }))
      .filter((each) => each.pct)
      .sort((a, b) => b.pct * b.tons - a.pct * a.tons);
    const rows = hurt.slice(0, MOST_HURT).map(({ name, side, pct }) =>
      html("li", { class: side }, html("i", {}, name), html("meter", { min: 0, max: 100, value: pct, "aria-label": `Damage to ${name}` }), html("span", {}, pct < 100 ? `${pct}%` : "Sunk")),
    );
    const more = hurt.length > MOST_HURT && html("p", { class: "aside" }, `And ${hurt.length - MOST_HURT} more.`);
    fill(document.getElementById("battle-damage"), rows.length && [html("h2", { class: "label" }, "Damage"), html("ul", { class: "hurts" }, rows), more]);
    const count = countBy(battle.passages, minute);
    const passages = battle.passages.slice(Math.max(0, count - MOST_PASSAGES), count).reverse();
    fill(document.getElementById("battle-story"), passages.length && [html("h2", { class: "label" }, "Latest"), story(passages, { brief: true })]);
  }
}

function ship(hull) {
  const { name, side, tons } = shipOf(hull);
  const small = tons < SMALL_TONS;
  const mark = stencil(`${small ? "small" : "large"} ${side}`);
  mark.classList.toggle("follower", !hull.leads);
  set(mark.querySelector("text"), { "data-rank": (hull.leads ? 3 : 5) + 3 * small }).textContent = name;
  return mark;
}

function moveShip(mark, hull, minute) {
  const { name, type } = shipOf(hull);
  const [whole, run, place] = mark.children;
  const damage = damageOf(shipOf(hull), minute);
  const everything = !document.getElementById("eyes").value || document.getElementById("eyes").value === shipOf(hull).side;
  set(whole, { d: hull.leads && everything && !mark.matches(".small") ? hull.way.path(minute - TRAIL_MIN.faint, minute) : "" });
  set(run, { d: everything ? hull.way.path(minute - (hull.leads ? TRAIL_MIN.firm : TRAIL_MIN.follower), minute) : "" });
  set(place, { ...placed(hull.way.at(minute)), "data-note": `${name}, ${type}${damage ? `: ${damage}% damaged` : ""}.` });
  set(mark.querySelector(".bow"), { transform: `rotate(${hull.courses[hull.way.index(minute + MOVE_MIN / 2)]})` });
  mark.classList.toggle("crippled", damage >= CRIPPLED_PCT);
}

function wreck(hull) {
  const { name, side, type, tons } = shipOf(hull);
  const mark = stencil("wreck", { ...placed(hull.way.fixes.at(-1).at), class: `trace ${side}`, "data-note": `The wreck of ${name}, ${type}.` });
  set(mark.querySelector("text"), { "data-rank": tons < SMALL_TONS ? 7 : 2 }).textContent = name;
  return mark;
}

/** Behind the slider: how many batteries each side had firing in each move, the first's upwards. */
function volleys({ shoots, during: [began, ended] }) {
  const moves = grouped(shoots, ([minute, firer]) => `${minute} ${game.ships[firer].side}`);
  const most = Math.max(...[...moves.values()].map((each) => each.length));
  const width = (100 * MOVE_MIN) / Math.max(MOVE_MIN, ended - began);
  const bars = [...moves].map(([key, { length }]) => {
    const [minute, side] = key.split(" ");
    const height = 6 + (44 * length) / most;
    const x = Math.max(0, ((minute - began) / MOVE_MIN - 1) * width);
    return stencil("rect", { class: `loss ${side}`, x: `${x}%`, width: `${width * 0.85}%`, y: `${side === "first" ? 50 - height : 50}%`, height: `${height}%` });
  });
  const every = [15, 30, 60].find((each) => (ended - began) / each <= 6) ?? 120;
  const ofDay = (minute) => clock(minute).slice(0, 2) * 60 + Number(clock(minute).slice(2));
  for (let minute = began + ((every - (ofDay(began) % every)) % every); minute < ended - (ended - began) / 12; minute += every) {
    const x = `${(100 * (minute - began)) / (ended - began)}%`;
    bars.push(stencil("rect", { class: "notch", x, y: "100%", width: 1, height: 13 }), stencil("time", { x }));
    bars.at(-1).textContent = clock(minute);
  }
  document.getElementById("volleys").replaceChildren(stencil("rect", { class: "day", width: "100%", height: "100%" }), ...bars);
}
