// Makes the page's elements. Words only ever go in as text.

export function html(name, attributes, ...children) {
  const element = set(document.createElement(name), attributes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  return element;
}

/** A copy of one of the chart's marks. */
export const stencil = (name, attributes = {}) => set(document.querySelector(`#stencils [data-stencil="${name}"]`).cloneNode(true), attributes);
export const placed = (at) => ({ transform: `translate(${at})` });

export function grouped(things, keyOf) {
  const groups = new Map();
  for (const thing of things) groups.set(keyOf(thing), [...(groups.get(keyOf(thing)) ?? []), thing]);
  return groups;
}

export const listed = (words) => (words.length > 1 ? `${words.slice(0, -1).join(", ")} and ${words.at(-1)}` : words.join(""));
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Keeps one mark in a layer for each thing that is present, made when it first is. */
export class Layer {
  #marks = new Map();

  constructor(parent, make, move = () => {}) {
    Object.assign(this, { group: parent.appendChild(stencil("group")), make, move });
  }

  show(things, minute) {
    const present = new Set(things);
    for (const [thing, mark] of this.#marks) {
      if (present.has(thing)) continue;
      mark.remove();
      this.#marks.delete(thing);
    }
    for (const thing of things) {
      if (!this.#marks.has(thing)) this.#marks.set(thing, this.group.appendChild(this.make(thing)));
      this.move(this.#marks.get(thing), thing, minute);
    }
  }
}

/** Gives a frame its own copy of the printed sheet, whose names can then be kept clear of the marks. */
export function print(frame) {
  const sheet = [...document.getElementById("printed").children].filter((each) => !each.id);
  frame.querySelector("[data-still]").append(...sheet.map((each) => each.cloneNode(true)));
  return frame;
}

/** Leaves a panel alone if it would read the same, so that it keeps its focus and its place. */
export function fill(panel, ...children) {
  const fresh = html("div", {}, ...children);
  if (fresh.innerHTML !== panel.innerHTML) panel.replaceChildren(...fresh.childNodes);
}
