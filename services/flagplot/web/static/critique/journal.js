// The journal, and the answer to "Why?" wherever it is asked.
import { clock, date, game } from "./game.js";
import { counted, html } from "./making.js";

const MOST_FOUND = 200;

/** A brief one leaves out what is quoted. */
export function story(passages, { brief = false, dated = false } = {}) {
  const items = passages.flatMap(({ number, minute, kind, weight, side, words, lines, events }, index) => [
    dated && date(minute) !== date(passages[index - 1]?.minute ?? -1e6) && html("li", { class: "label date" }, date(minute)),
    html("li", { class: `weight-${weight}`, "data-kind": kind },
      html("p", { class: "passage" },
        html("a", { class: "hour", href: `#replay/${minute}` }, clock(minute)),
        html("span", { class: `words ${side}` }, words, brief ? [] : lines.map((line) => html("span", { class: "quoted" }, line))),
        events.length && html("button", { type: "button", class: "ask", "data-why": number }, "Why?"),
      ),
    ),
  ]);
  return html("ol", { class: "story" }, items);
}

function working([, , cells]) {
  const rows = [];
  for (let at = 0; at < cells.length; at += 3) {
    const [source, label, value] = cells.slice(at, at + 3).map((each) => game.phrases[each]);
    rows.push(html("tr", {}, html("th", { scope: "row" }, label, html("small", {}, source)), html("td", {}, value)));
  }
  return html("table", { class: "working" }, html("tbody", {}, rows));
}

export function explain(number) {
  const { words, events } = game.passages.find((each) => each.number === number);
  const answers = events.map((event) => {
    const details = html("details", { class: "event" }, html("summary", {}, html("span", {}, html("code", {}, clock(event[0])), " ", event[1])));
    details.addEventListener("toggle", () => details.append(working(event)), { once: true });
    details.open = events.length <= 2;
    return details;
  });
  const advice = events.length > 2 && html("p", { class: "aside" }, `${counted(events.length, "event")}. Open one for its rule, figures and dice.`);
  document.getElementById("answer").replaceChildren(html("div", {}, events.length > 1 && html("p", { class: "asked" }, words), advice, answers));
  document.getElementById("why").showModal();
}

export class Journal {
  constructor(part) {
    this.days = [...part.querySelectorAll(".days a")];
    [this.sought, this.routine] = ["sought", "routine"].map((id) => document.getElementById(id));
    for (const field of [this.sought, this.routine]) field.addEventListener("input", () => this.#draw());
  }

  open(day = this.day ?? 1) {
    this.day = day;
    this.sought.value = "";
    this.#draw();
  }

  #draw() {
    const folded = (words) => words.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
    const sought = folded(this.sought.value.trim());
    const tells = ({ words, lines, events }) => [words, ...lines, ...events.map((event) => event[1])].some((each) => folded(each).includes(sought));
    const all = game.passages.filter(sought ? tells : (each) => each.day === this.day);
    const passages = this.routine.checked || !all.some((each) => each.weight) ? all : all.filter((each) => each.weight);
    const today = this.days.findIndex((link) => link.hash === `#journal/${this.day}`);
    this.days.forEach((link, index) => (!sought && index === today ? link.setAttribute("aria-current", "page") : link.removeAttribute("aria-current")));
    const next = !sought && this.days.slice(today + 1).find((link) => !link.matches(".weight-0"));
    const shown = sought ? passages.slice(0, MOST_FOUND) : passages;
    document.getElementById("chapter").replaceChildren(
      html("div", {},
        passages.length ? story(shown, { dated: true }) : html("p", {}, "Nothing in the journal has those words."),
        shown.length < passages.length && html("p", { class: "aside" }, `And ${passages.length - shown.length} more.`),
        next && html("p", { class: "entry" }, html("a", { class: "button", href: next.hash }, `On to ${next.textContent}`)),
      ),
    );
  }
}
