// The keys of a screen of tiles. Nothing is sent until it is confirmed, and only once all of it has been in sight.

// A second press of Enter, meant for the last screen, must not confirm one that nobody has looked at.
const LEAST_LOOK = 350;
const STOPS = ".levels, input:not([type=hidden], [type=radio], [name=later])";
const main = () => document.querySelector("main");
const tiles = () => document.querySelector("#tiles");
const stops = () => [...tiles().querySelectorAll(STOPS)];
const controls = () => [...tiles().querySelectorAll("input:not([type=hidden])")];
const isTicked = (input) => input.type !== "text";
const state = (input) => (isTicked(input) ? input.checked : input.value);
const original = (input) => (isTicked(input) ? input.defaultChecked : input.defaultValue);

/** What was changed on a tile comes back with it: after an undo, a reload or a visit to its part. */
const draftKey = (input) => `${input.name} ${isTicked(input) ? input.value : ""} ${original(input)}`;

let states = [];
let seenDownTo = 0;

function apply(values) {
  for (const [place, input] of controls().entries()) input[isTicked(input) ? "checked" : "value"] = values[place];
}

function paint() {
  for (const tile of tiles().querySelectorAll(".tile")) {
    const own = [...tile.querySelectorAll("input:not([type=hidden])")];
    tile.classList.toggle("changed", own.some((input) => state(input) !== original(input)));
  }
}

function keepDrafts() {
  for (const input of controls()) {
    if (state(input) === original(input)) sessionStorage.removeItem(draftKey(input));
    else sessionStorage.setItem(draftKey(input), JSON.stringify(state(input)));
  }
  paint();
}

function changed() {
  const now = controls().map(state);
  if (JSON.stringify(now) !== JSON.stringify(states.at(-1))) states.push(now);
  keepDrafts();
}

function undo() {
  if (states.length < 2) return document.querySelector("#undo")?.click();
  const undone = states.pop();
  apply(states.at(-1));
  keepDrafts();
  const input = controls().find((each, place) => state(each) !== undone[place]);
  go(input.closest(STOPS) ?? input.closest(".tile").querySelector(STOPS));
}

function looked() {
  const { scrollTop, clientHeight } = main();
  if (scrollTop <= seenDownTo) seenDownTo = Math.max(seenDownTo, scrollTop + clientHeight);
}

function shown() {
  const form = tiles();
  if (!form) return;
  apply(controls().map((input) => JSON.parse(sessionStorage.getItem(draftKey(input))) ?? original(input)));
  states = [controls().map(state)];
  seenDownTo = 0;
  looked();
  paint();
  const rows = [...form.querySelectorAll(".levels")];
  (rows.find((row) => !row.querySelector(":checked")) ?? rows[0])?.focus({ preventScroll: true });
  setTimeout(() => form.toggleAttribute("data-ready", true), LEAST_LOOK);
}

/** On a screen that scrolls, the same key first shows the rest. */
function mayConfirm() {
  if (!tiles().hasAttribute("data-ready")) return false;
  if (document.querySelector(".zoomed")) return document.querySelector(".zoomed").classList.remove("zoomed");
  if (seenDownTo >= main().scrollHeight - 12) return !stopsAtDoubtful();
  main().scrollTop = seenDownTo - main().querySelector(".top").offsetHeight - 60;
  looked();
}

/** Once at each text that nobody has read, or that looks like a slip of the finger. */
function stopsAtDoubtful() {
  const isSkipped = (input) => input.hasAttribute("data-unread") && input.value === input.defaultValue;
  const isOdd = (input) => input.value !== input.defaultValue && /^[\d\s,./+-]*\d[^\d\s,./]/.test(input.value);
  const isSentOn = (input) => input.closest(".tile").querySelector("[name=later]:checked");
  const texts = controls().filter((input) => !isTicked(input) && input.dataset.queried !== input.value && !isSentOn(input));
  const doubtful = texts.find((input) => isSkipped(input) || isOdd(input));
  if (!doubtful) return false;
  Object.assign(doubtful.dataset, { queried: doubtful.value, unread: "" });
  go(doubtful);
  return true;
}

function go(stop) {
  stop?.focus();
  if (stop?.type === "text") stop.select();
}

function step(from, by) {
  go(stops()[from ? stops().indexOf(from) + by : 0]);
}

/** To the nearest tile of the next row, up or down. */
function jump(from, by) {
  if (!from) return step(from, 1);
  const here = from.closest(".tile").getBoundingClientRect();
  const distance = (tile) => {
    const there = tile.getBoundingClientRect();
    const ahead = by * (there.top - here.top);
    return ahead > 1 ? ahead * 1e4 + Math.abs(there.left - here.left) : Infinity;
  };
  const [nearest] = [...tiles().querySelectorAll(".tile")].filter((each) => distance(each) < Infinity).sort((a, b) => distance(a) - distance(b));
  go(nearest?.querySelector(STOPS));
}

function choose(row, key) {
  const levels = [...row.querySelectorAll("input")];
  if (Number(key) > levels.length) return;
  for (const [place, level] of levels.entries()) level.checked = place + 1 === Number(key);
  changed();
  step(row, 1);
}

function put(stop, value) {
  stop[isTicked(stop) ? "checked" : "value"] = value;
  changed();
  go(stop);
}

/** What a key does where the cursor is. A key that does nothing here is left to the browser. */
function action({ key, ctrlKey, metaKey }, stop) {
  const tile = stop?.closest(".tile");
  const isLine = stop?.matches(".comb");
  const isEditing = isLine && stop.selectionEnd - stop.selectionStart < stop.value.length;
  if (ctrlKey || metaKey) return key === "z" && undo;
  if (key === "Enter") return () => tiles().requestSubmit();
  if (key === "Backspace") return !isLine && undo;
  if (key === "ArrowUp" || key === "ArrowDown") return () => jump(stop, key === "ArrowUp" ? -1 : 1);
  if (key === "ArrowLeft") return !(isEditing && stop.selectionStart) && (() => step(stop, -1));
  if (key === "ArrowRight") return !(isEditing && stop.selectionEnd < stop.value.length) && (() => step(stop, 1));
  if (!stop) return null;
  if (key === "?") return () => tile.querySelector("[name=later]")?.click();
  if (key === "o" && stop.type !== "text") return () => tile.querySelector(".open")?.click();
  if (stop.matches(".levels")) return /^\d$/.test(key) && (() => choose(stop, key));
  if (stop.type === "checkbox") return /^[01]$/.test(key) && (() => put(stop, key === "1"));
  return (key === " " || (key === "Delete" && !isLine)) && (() => put(stop, ""));
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  const isElsewhere = target.closest("header, #banner") || (key === "Enter" && target.matches("a, #undo"));
  if (!tiles() || isElsewhere || event.altKey !== event.getModifierState("AltGraph")) return;
  const act = action(event, target.matches(STOPS) ? target : null);
  if (!act) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  if (!main().inert && (!event.repeat || key.startsWith("Arrow"))) act();
}, true);

document.addEventListener("submit", (event) => {
  if (event.target !== tiles()) return;
  if (mayConfirm()) {
    // A tile that was sent on is not sent on again if it ever comes back.
    for (const input of tiles().querySelectorAll("[name=later]:checked")) sessionStorage.removeItem(draftKey(input));
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);

// A small tile's picture stands for its control, and is not enlarged.
document.addEventListener("click", (event) => {
  if (tiles() && event.target.matches(".comb") && !event.target.closest(".tile")?.matches(".changed")) event.target.select();
  const tile = event.target.closest(".tile:is(.cell, .box, .line)");
  if (!tile || event.target.closest("label, .comb")) return;
  event.stopImmediatePropagation();
  const stop = tile.querySelector(STOPS);
  if (stop.type === "checkbox") put(stop, !stop.checked);
  else go(stop);
}, true);

document.addEventListener("input", ({ target }) => {
  if (!tiles()?.contains(target)) return;
  changed();
  if (target.type === "radio") target.closest(".levels").focus();
  if (target.name === "later") go(target.closest(".tile").querySelector(STOPS));
});

document.addEventListener("scroll", () => tiles() && looked(), true);
addEventListener("resize", () => tiles() && looked());
document.addEventListener("shown", shown);
shown();
