// Lights what a pronoun or a link points to. The page is complete without this script.
"use strict";

let chosen = null; // by a tap, a click or the keyboard; outlasts hovering
let shown = null;
let lit = [];

const markAt = (event) => event.target.closest?.("[data-lights]") ?? null;
const rowOf = (mark) => (mark.hash ? document.getElementById(mark.hash.slice(1)) : null);

function inSight(element) {
  const box = element.getBoundingClientRect();
  return box.top >= 0 && box.bottom <= innerHeight;
}

function show(mark) {
  if (mark === shown) return;
  for (const element of lit) element.classList.remove("lit");
  shown?.classList.remove("active");
  shown = mark;
  const keys = mark?.dataset.lights.split(" ").filter(Boolean) ?? [];
  const selector = keys.map((key) => `[data-is~="${key}"]`).join();
  lit = selector ? [...mark.closest("section").querySelectorAll(selector)] : [];
  for (const element of lit) element.classList.add("lit");
  mark?.classList.add("active");
  showNote();
}

// The note says what the title said, and quotes the utterance meant when that is off the screen.
function showNote() {
  const note = document.getElementById("note");
  if (!note) return; // a long page is still loading
  note.hidden = !shown;
  if (!shown) return;
  if (shown.title) {
    shown.setAttribute("aria-description", shown.title);
    shown.removeAttribute("title");
  }
  note.textContent = shown.getAttribute("aria-description");
  note.lang = shown.closest(".rows").parentElement.lang;
  const row = rowOf(shown);
  if (row && !inSight(row.querySelector(".text"))) {
    const quote = note.appendChild(document.createElement("blockquote"));
    const said = row.querySelector(".text").cloneNode(true);
    for (const added of said.querySelectorAll(".written, .withheld, .abstract")) added.remove();
    const speaker = row.querySelector(".speaker");
    quote.textContent = (speaker ? `${speaker.textContent}: ` : "") + said.textContent;
  }
  const [left, top] = placeFor(note);
  note.style.translate = `${scrollX + left}px ${scrollY + top}px`;
}

// Beside the utterance, or else below it, so as to hide neither that nor the antecedent.
function placeFor({ offsetWidth: width, offsetHeight: height }) {
  const mark = shown.getBoundingClientRect();
  const text = shown.closest(".row").querySelector(".text").getBoundingClientRect();
  const [maxLeft, maxTop] = [document.documentElement.clientWidth - width - 8, innerHeight - height - 4];
  const top = Math.max(text.top, mark.top - 12);
  if (text.right + 12 <= maxLeft) return [text.right + 12, top <= maxTop ? top : mark.bottom - height];
  const below = Math.min(text.bottom, mark.bottom + 120) + 4;
  return [Math.max(8, Math.min(mark.left, maxLeft)), below <= maxTop ? below : mark.top - height - 8];
}

function choose(mark) {
  chosen = mark;
  show(mark);
}

addEventListener("pointerover", (event) => {
  if (event.pointerType !== "touch") show(markAt(event) ?? chosen);
});
addEventListener("pointerout", (event) => {
  if (event.pointerType !== "touch" && !event.relatedTarget) show(chosen);
});
addEventListener("focusin", (event) => {
  if (event.target.matches?.(":focus-visible")) choose(markAt(event));
});
addEventListener("focusout", (event) => {
  if (event.target === chosen) choose(null);
});
addEventListener("keydown", (event) => {
  if (event.key === "Escape") choose(null);
});
addEventListener("resize", showNote);
addEventListener("scroll", showNote, { passive: true });

// The first tap lights, and the second goes there.
document.documentElement.addEventListener("click", (event) => {
  const mark = markAt(event);
  // In a notebook's frame the link itself would lead to the notebook's address.
  if (mark) event.preventDefault();
  if (mark && mark === chosen && mark.hash) {
    location.hash = mark.hash;
    rowOf(mark).scrollIntoView();
  }
  choose(mark);
});
