// Writing a scenario. Every form works without this, which guards unsaved work and saves the text as it is typed.
const TYPING_PAUSE_MS = 1500;
const RETRY_MS = 10000;

const unsaved = new Set();
addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.hasAttribute("data-guarded")) return;
  unsaved.add(form);
  form.querySelector("[data-unsaved]")?.removeAttribute("hidden");
});
document.addEventListener("submit", ({ target: form, submitter, defaultPrevented }) => {
  if (defaultPrevented) return;
  unsaved.delete(form);
  if (form.dataset.slow) Object.assign(submitter, { textContent: form.dataset.slow, disabled: true });
});

function showFirstFault() {
  const group = location.hash === "#mend" && document.querySelector(".group.wrong");
  if (group) (group.querySelector("[aria-invalid]") ?? group.querySelector("input, select, textarea")).focus();
}
showFirstFault();
addEventListener("hashchange", showFirstFault);

const editor = document.getElementById("editor");
if (editor) write(editor, document.getElementById("words"), document.getElementById("lines"));

function write(form, words, lines) {
  let pause;
  let saving = Promise.resolve();

  // The numbered lines lie under the text and wrap as it does. Only those that changed are made again.
  function renumber() {
    const [now, old] = [words.value.split("\n"), [...lines.children]];
    let [head, tail] = [0, 0];
    const most = Math.min(now.length, old.length);
    while (head < most && old[head].textContent === now[head]) head++;
    while (head + tail < most && old.at(-1 - tail).textContent === now.at(-1 - tail)) tail++;
    const fresh = document.createDocumentFragment();
    for (const textContent of now.slice(head, now.length - tail)) fresh.append(Object.assign(document.createElement("div"), { textContent }));
    old.slice(head, old.length - tail).forEach((line) => line.remove());
    lines.insertBefore(fresh, lines.children[head] ?? null);
    words.scrollTop = 0;
  }

  function goTo(number) {
    const start = words.value.split("\n", number - 1).reduce((length, line) => length + line.length + 1, 0);
    const end = start + (lines.children[number - 1]?.textContent.length ?? 0);
    words.focus({ preventScroll: true });
    words.setSelectionRange(end, end);
    lines.children[number - 1]?.scrollIntoView({ block: "center" });
  }

  function say(text) {
    document.getElementById("kept").textContent = text;
  }

  async function send(inPassing) {
    const [text, body] = [words.value, new FormData(form)];
    body.set("in_passing", inPassing);
    const reply = await fetch(form.action, { method: "POST", body }).catch(() => null);
    const page = new DOMParser().parseFromString((await reply?.text()) ?? "", "text/html");
    if (!reply?.ok) {
      say(`Not saved. ${page.querySelector("#complaint p + p, main p")?.textContent ?? "The club cannot be reached."}`);
      pause = setTimeout(() => save(true), RETRY_MS);
      return;
    }
    const opened = document.getElementById("history").open;
    for (const id of ["revision", "standing", "verdict", "history"]) document.getElementById(id).replaceWith(page.getElementById(id));
    document.getElementById("history").open = opened;
    document.getElementById("overtaken").append(...page.getElementById("overtaken").children);
    document.dispatchEvent(new Event("redrawn"));
    if (words.value !== text) return say("Not saved yet.");
    unsaved.delete(form);
    for (const line of lines.querySelectorAll(".wrong")) line.className = "";
    for (const link of document.querySelectorAll("#faults [data-line]")) lines.children[link.dataset.line - 1]?.classList.add("wrong");
  }

  function save(inPassing) {
    clearTimeout(pause);
    return (saving = saving.then(() => unsaved.has(form) && send(inPassing)));
  }

  words.addEventListener("input", () => {
    renumber();
    say("Not saved yet.");
    clearTimeout(pause);
    pause = setTimeout(() => save(true), TYPING_PAUSE_MS);
  });
  words.addEventListener("keydown", (event) => {
    if (event.key === "s" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      save(false);
    } else if (event.key === "Enter" && !event.isComposing && !words.readOnly) {
      const before = words.value.slice(0, words.selectionStart);
      const margin = before.slice(before.lastIndexOf("\n") + 1).match(/^ */)[0];
      // Unlike setting the value, this can be undone.
      if (document.execCommand("insertText", false, `\n${margin}`)) event.preventDefault();
    }
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(false);
  });
  document.addEventListener("click", async (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !(link.dataset.line || unsaved.has(form))) return;
    event.preventDefault();
    if (link.dataset.line) return goTo(Number(link.dataset.line));
    await save(false);
    location.assign(link.href);
  });
  // A text that the club refused comes back in the page, and is still to be saved.
  if (document.getElementById("complaint")) unsaved.add(form);
  const line = location.hash.match(/^#line-(\d+)$/);
  if (line) goTo(Number(line[1]));
}
