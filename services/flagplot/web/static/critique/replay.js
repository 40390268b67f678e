// The replay: the truth, and beside it what two commanders believed, all at one minute and one scale.
import { Viewport } from "../viewport.js";
import { game, latest, standingOf } from "./game.js";
import { fill, print } from "./making.js";
import { happening, papers } from "./notes.js";
import { Pencil } from "./pencil.js";
import { Transport } from "./transport.js";

// Minutes of the game in a second.
const PACE = { battle: 36, sea: Math.max(100, game.end / 300), harbour: Math.max(400, game.end / 40) };
const LEAST_VIEW_NM = 110;
// The charts take in where the fleets at sea have just been, and where they are going.
const VIEWED_MIN = [-120, 0, 120, 240];
// A fleet with less than this share of the largest's tons is not followed.
const FOLLOWED_SHARE = 0.03;
// With more nights than this, shading them would only flicker.
const MOST_NIGHTS = 20;

// What the buttons step between.
const moments = [
  ...game.passages.filter((each) => each.weight && each.kind !== "gunfire" && each.kind !== "torpedoes"),
  ...game.misses.slice(0, 6),
].map((each) => Math.ceil(each.minute / 3) * 3).sort((a, b) => a - b);

class Panel {
  #viewport;

  constructor(section, looked) {
    Object.assign(this, { section, looked, frame: print(section.querySelector(".frame")), notes: section.querySelector(".notes"), seat: section.querySelector("select") });
    this.take();
  }

  /** A phone has no room for the third map. */
  get viewport() {
    if (!this.frame.clientWidth) return null;
    if (!this.#viewport) {
      this.#viewport = new Viewport(this.frame);
      this.frame.addEventListener("looked", () => this.looked(this));
    }
    return this.#viewport;
  }

  take() {
    this.noted = null;
    this.command = game.commands[this.seat?.value];
    const enemy = this.command && (this.command.side === "first" ? "second" : "first");
    this.pencil = new Pencil(this.frame.querySelector("[data-view]"), this.command?.belief ?? game.truth, enemy);
    if (this.command) this.section.dataset.side = this.command.side;
  }

  draw(minute) {
    if (!this.viewport) return;
    this.pencil.draw(minute);
    const whole = Math.floor(minute);
    if (whole !== this.noted) fill(this.notes, this.command ? papers(this.command, whole) : happening(whole));
    this.noted = whole;
  }
}

export class Replay {
  constructor(part) {
    this.maps = [...part.querySelectorAll(".map")].map((section) => new Panel(section, (leader) => this.#follow(leader)));
    this.truth = this.maps.find((map) => !map.command);
    this.transport = new Transport(part.querySelector(".time-bar"), this);
    for (const map of this.maps) {
      map.seat?.addEventListener("change", () => {
        map.take();
        this.transport.seek(this.transport.minute);
      });
    }
    part.addEventListener("click", ({ target }) => {
      if (!target.closest("[data-zoom='fit']")) return;
      this.steered = false;
      this.#frame(this.transport.minute, true);
    });
    for (const kind of ["pointerup", "wheel", "keydown"]) {
      for (const { frame } of this.maps) frame.addEventListener(kind, () => (this.steered ||= this.#hasMoved()));
    }
    this.truth.frame.querySelector(".zoom").addEventListener("click", () => (this.steered = true));
    addEventListener("resize", () => part.hidden || this.draw(this.transport.minute));
  }

  /** If a true track is given, the charts close in on its fleet. */
  open(minute = this.transport.minute ?? 0, track) {
    this.steered = false;
    this.transport.seek(minute);
    const way = game.truth.tracks[track]?.way;
    if (way) this.#show([way.at(minute)], true);
    this.letter();
  }

  draw(minute) {
    for (const map of this.maps) map.draw(minute);
    if (!this.steered) this.#frame(minute);
    const night = game.nights.some(([sunset, sunrise]) => sunset <= minute && minute < sunrise);
    fill(document.getElementById("sky"), `${latest(game.spells, minute, ([then]) => then)[1]}, ${night ? "night" : "day"}`);
    this.truth.frame.classList.toggle("dark", night && game.nights.length <= MOST_NIGHTS);
  }

  letter() {
    for (const map of this.maps) map.viewport?.declutter();
  }

  pace(minute) {
    if (game.battles.some(({ during }) => during[0] - 20 <= minute && minute <= during[1])) return PACE.battle;
    return game.truth.tracks.some((each) => !each.patrol && each.way.covers(minute) && !standingOf(each, minute).port) ? PACE.sea : PACE.harbour;
  }

  step(minute, way) {
    return (way > 0 ? moments.find((each) => each > minute) : moments.findLast((each) => each < minute)) ?? (way > 0 ? game.end : 0);
  }

  /** Keeps the fleets at sea in view, until the reader moves a chart himself. */
  #frame(minute, afresh = false) {
    const present = game.truth.tracks.filter((each) => !each.patrol && each.way.covers(minute));
    const atSea = present.filter((each) => [0, VIEWED_MIN.at(-1)].some((ahead) => !standingOf(each, minute + ahead).port));
    const most = Math.max(...atSea.map((each) => standingOf(each, minute).tons));
    const followed = atSea.filter((each) => standingOf(each, minute).tons >= FOLLOWED_SHARE * most);
    if (followed.length || afresh || !this.framed) this.#show((followed.length ? followed : present).flatMap(({ way }) => VIEWED_MIN.map((ahead) => way.at(minute + ahead))), afresh);
  }

  /** A view that will do is kept, since a chart that is always shifting cannot be read. */
  #show(places, afresh) {
    if (!places.length) return;
    const { viewport } = this.truth;
    const room = [viewport.frame.clientWidth - 90, viewport.frame.clientHeight - 60];
    const ends = [0, 1].map((axis) => [Math.min, Math.max].map((end) => end(...places.map((at) => at[axis]))));
    const scale = Math.max(LEAST_VIEW_NM / Math.min(...room), ...ends.map(([least, most], axis) => (most - least) / room[axis]));
    const inside = ends.every((both, axis) => both.every((end) => Math.abs(end - [viewport.x, viewport.y][axis]) <= (room[axis] / 2 + 25) * viewport.scale));
    if (afresh || !inside || viewport.scale > 1.4 * scale) viewport.look(...ends.map(([least, most]) => (least + most) / 2), scale);
    this.framed = String([viewport.x, viewport.y, viewport.scale]);
  }

  #hasMoved() {
    const { x, y, scale } = this.truth.viewport;
    return this.framed !== String([x, y, scale]);
  }

  #follow(leader) {
    if (this.following || !leader.viewport) return;
    this.following = true;
    const { x, y, scale } = leader.viewport;
    for (const map of this.maps) if (map !== leader) map.viewport?.look(x, y, scale);
    this.following = false;
  }
}
