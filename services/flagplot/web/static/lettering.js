// Keeps the chart's names off one another, at any scale.
//
//   data-rank     a name that gives way to those of a lower number; rank 1 is never hidden
//   data-movable  it may go to any side of its pin, so many pixels off
//   data-whole    it is hidden rather than cut by the frame
//   data-stays    it moves for marks and for other movable names, but not for the sheet's own lettering
//   data-level    but only to the left or the right, and only to stay inside the frame

const SIDES = [[0, -1], [0, 1], [1, 0], [-1, 0], [1, -1], [1, 1], [-1, -1], [-1, 1]];
// Square pixels of overprinting that are let pass.
const TOUCH = 30;
// How much less it matters to cover a name that can be hidden.
const LESSER = 0.25;

const boxOf = (element) => element.getBoundingClientRect();
const shared = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
const covered = (box, others) => others.reduce((sum, other) => sum + shared(box, other), 0);

/** Where a name might go, its own place first. */
function places({ name, box, pin }) {
  const gap = Number(name.dataset.movable);
  const beside = ([east, south]) => {
    const off = east && south ? gap * 0.65 : gap;
    const [x, y] = [pin.e + east * (off + box.width / 2), pin.f + south * (off + box.height / 2)];
    return new DOMRect(x - box.width / 2, y - box.height / 2, box.width, box.height);
  };
  return [box, ...SIDES.filter(([, south]) => !(south && "level" in name.dataset)).map(beside)];
}

export function letter(frame) {
  const all = (selector) => [...frame.querySelectorAll(selector)];
  for (const name of all("[data-movable]")) name.removeAttribute("transform");
  const sheet = boxOf(frame);
  const inside = new DOMRect(sheet.x + 10, sheet.y + 10, sheet.width - 20, sheet.height - 20);
  const furniture = all(".weather summary, .zoom, .scale, .key summary").map(boxOf);
  const marks = all(".fleet > path, .fleet > .shape, .contact > path, .contact > .shape, .waypoint rect, .wreck path, .hull").map(boxOf);
  const names = all("[data-rank]")
    .map((name) => ({ name, rank: Number(name.dataset.rank), box: boxOf(name), pin: name.parentNode.getScreenCTM() }))
    .filter(({ box }) => box.width)
    .sort((a, b) => a.rank - b.rank);
  const fixed = all("[data-rank]:not([data-movable]), .port text, .name-of-sea, .name-of-bank, .mine").map(boxOf);
  const taken = [];

  for (const each of names) {
    const { name, rank, pin } = each;
    let { box } = each;
    if (name.dataset.movable) {
      const inSight = shared(new DOMRect(pin.e, pin.f, 1, 1), inside) > 0;
      const lost = (place) => (inSight ? place.width * place.height - shared(place, inside) + covered(place, furniture) : 0);
      const lesser = "stays" in name.dataset ? 0 : LESSER;
      const overprinted = (place) => 2 * covered(place, taken) + 3 * covered(place, marks) + lesser * covered(place, fixed);
      const harm = (place) => lost(place) + ("level" in name.dataset ? 0 : overprinted(place));
      box = places(each).reduce((best, place) => (harm(place) < harm(best) - TOUCH ? place : best));
      name.setAttribute("transform", `translate(${box.x - each.box.x} ${box.y - each.box.y})`);
    }
    const cut = "whole" in name.dataset && shared(box, inside) < box.width * box.height - 1;
    const crowded = cut || rank > 1 && covered(box, taken) + covered(box, name.dataset.movable ? marks : furniture) > TOUCH * (rank > 2 ? 1 : 10);
    name.classList.toggle("crowded", crowded);
    if (!crowded) taken.push(box);
  }
}
