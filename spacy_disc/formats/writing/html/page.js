// Lights what a pronoun or a link points to, and shows one thread alone. The page is complete without this script.
"use strict";

let chosen = null; // by a tap, a click or the keyboard; outlasts hovering
let shown = null;
let lit = [];

const markAt = (event) => event.target.closest?.("[data-lights]") ?? null;
const rowOf = (mark) => (mark.hash ? document.getElementById(mark.hash.slice(1)) : null);

function inSight(element) {
  const box = element.getBoundingClientRect();
  return box.height > 0 && box.top >= 0 && box.bottom <= innerHeight;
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

// With null, all of them.
function showThread(section, thread) {
  const bar = section.querySelector(".alone");
  for (const each of section.querySelectorAll("[data-thread]")) {
    each.classList.toggle("away", thread !== null && each.dataset.thread !== thread);
  }
  section.classList.toggle("one-thread", thread !== null);
  bar.hidden = thread === null;
  bar.firstElementChild.textContent = bar.hidden ? "" : `Thread ${Number(thread) + 1} alone`;
}

function showAll(section) {
  const rows = [...section.querySelectorAll(".row:not(.away)")];
  keepingInPlace(rows.find(inSight) ?? rows[0], () => showThread(section, null));
}

function keepingInPlace(row, change) {
  const top = row.getBoundingClientRect().top;
  change();
  row.scrollIntoView(); // lays out its block, if that was skipped
  scrollBy(0, row.getBoundingClientRect().top - top);
}

function toggleThread(chip) {
  const [section, row] = [chip.closest("section"), chip.closest(".row")];
  const isAlone = section.classList.contains("one-thread") && !rowOf(chip).classList.contains("away");
  const change = () => showThread(section, isAlone ? null : chip.dataset.shows);
  if (row) keepingInPlace(row, change);
  else change();
}

function goTo(link) {
  const row = rowOf(link);
  if (row.classList.contains("away")) showThread(row.closest("section"), null);
  location.hash = link.hash;
  row.scrollIntoView();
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
  if (event.key !== "Escape") return;
  if (!shown) document.querySelectorAll("section.one-thread").forEach(showAll);
  choose(null);
});
addEventListener("resize", showNote);
addEventListener("scroll", showNote, { passive: true });

// The first tap lights, and the second goes there.
document.documentElement.addEventListener("click", (event) => {
  const mark = markAt(event);
  // In a notebook's frame the link itself would lead to the notebook's address.
  const link = event.target.closest(".chip, .jump");
  if (mark || link) event.preventDefault();
  if (mark && mark === chosen && mark.hash) goTo(mark);
  else if (link?.matches(".chip")) toggleThread(link);
  else if (link) goTo(link);
  else if (event.target.matches(".alone button")) showAll(event.target.closest("section"));
  choose(mark);
});
