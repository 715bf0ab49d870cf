// Walks the steps that Python recorded. It solves nothing and lays nothing out.

const $ = (id) => document.getElementById(id);
const data = JSON.parse($("data").textContent);
const words = JSON.parse($("words").textContent);
const STORE = `poda-${data.id}`;
const SCALE = 1.6;
const LEAST_SCALE = 1.3;

const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// ---- Progress

const fresh = () => ({ format: data.format, current: null, steps: {}, solved: [], seen: [], tally: {}, kinds: {} });

// Stored tallies may have two mistakes under their earlier names.
const RENAMED = { tie: "false_tie", ties: "tie_break" };

function load() {
  try {
    const stored = { ...fresh(), ...JSON.parse(localStorage.getItem(STORE)) };
    const tally = Object.entries(stored.tally).map(([key, times]) => [RENAMED[key] ?? key, times]);
    return { ...stored, tally: Object.fromEntries(tally) };
  } catch {
    return fresh();
  }
}

function save() {
  try {
    localStorage.setItem(STORE, JSON.stringify(progress));
  } catch {
    $("unsaved").hidden = false;
  }
}

let progress = load();
let problem;
let body;
let watched = null; // the step on show while the solution plays
let lastField;

const position = () => Math.min(progress.steps[problem.id] ?? 0, body.steps.length - 1);
const isLast = (index) => index === body.steps.length - 1;

function count(table, key) {
  table[key] = (table[key] ?? 0) + 1;
}

// ---- Choosing a problem

function need(candidate) {
  const mistakes = Object.entries(candidate.traps).map(([key, times]) => (progress.tally[key] ?? 0) * Math.min(times, 3));
  return mistakes.reduce((sum, each) => sum + each, 0) + (progress.kinds[candidate.kind] ?? 0) / 2;
}

function nextProblem() {
  const fits = (each) => ["kind", "difficulty"].every((key) => [each[key], ""].includes($(key).value));
  const rank = (each) => [each === problem, progress.solved.includes(each.id), progress.seen.indexOf(each.id), -need(each)];
  const first = (a, b) => {
    const other = rank(b);
    return rank(a).map((value, index) => value - other[index]).find(Boolean) ?? 0;
  };
  return data.problems.filter(fits).sort(first)[0];
}

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

async function open(chosen) {
  if (!chosen) return tell("note", say("none"));
  [body, problem, watched] = [await unpack(chosen.body), chosen, null];
  progress.current = chosen.id;
  progress.seen = [...progress.seen.filter((id) => id !== chosen.id), chosen.id];
  const difficulty = $("difficulty").querySelector(`[value=${chosen.difficulty}]`).textContent.toLowerCase();
  $("title").textContent = say("title", { number: data.problems.indexOf(chosen) + 1, title: chosen.title, difficulty });
  $("statement").innerHTML = body.statement;
  $("problem").open = true;
  document.querySelector("main").hidden = false;
  tell();
  view(position() ? "tree" : "statement");
  show();
}

async function another() {
  const chosen = nextProblem();
  if (chosen && progress.solved.includes(chosen.id)) delete progress.steps[chosen.id];
  await open(chosen);
}

// ---- Showing a step

function tell(kind = "", heading = "", html = "") {
  $("feedback").className = kind;
  $("feedback").replaceChildren(element("b", {}, heading), element("span", { innerHTML: html && ` ${html}` }));
  $("feedback").dataset.empty = !heading;
}

// A frame as SVG, and where its node called `focus` stands.
function picture(frame, scale, focus) {
  const [width, height, drawings, across, down] = body.frames[frame];
  let [x, y, spot] = [0, 0, [width / 2, 0]];
  const groups = drawings.map((drawing, index) => {
    const [key, ...parts] = body.drawings[drawing];
    [x, y] = [x + across[index], y + down[index]];
    const isFocus = focus && key === focus;
    if (isFocus) spot = [x, y];
    const shapes = parts.map((shape) => body.shapes[shape] ?? shape).join("");
    return `<g transform="translate(${x} ${y})"${isFocus ? ' class="focus"' : ""}>${shapes}</g>`;
  });
  return [`<svg viewBox="0 0 ${width} ${height}" width="${width * scale}" aria-hidden="true">${groups.join("")}</svg>`, spot];
}

// Which of the two a phone shows; a laptop shows both.
function view(name) {
  document.querySelector("main").dataset.view = name;
  for (const tab of $("views").children) tab.setAttribute("aria-pressed", tab.value === name);
  drawTree();
}

function drawTree() {
  const index = watched ?? position();
  const [pane, step] = [$("tree"), body.steps[index]];
  const scale = Math.max(LEAST_SCALE, Math.min(SCALE, (pane.clientWidth - 8) / body.frames[step.frame][0]));
  const [svg, [x, y]] = picture(step.frame, scale, !isLast(index) && step.focus);
  pane.innerHTML = svg;
  pane.scrollTo(x * scale - pane.clientWidth / 2, y * scale - pane.clientHeight / 2);
}

function field([label, start]) {
  const input = element("input", { value: start, inputMode: "decimal", autocomplete: "off", size: 4 });
  input.addEventListener("focus", () => {
    lastField = input;
    input.select();
  });
  return element("label", {}, label, input);
}

function option(html, index) {
  const button = element("button", { type: "button", innerHTML: html, onclick: () => check(`#${index}`) });
  for (const slot of button.querySelectorAll("[data-frame]")) [slot.innerHTML] = picture(slot.dataset.frame, LEAST_SCALE);
  return button;
}

function showProgress() {
  $("solved").textContent = say("solved", { solved: progress.solved.length, total: data.problems.length });
  const tally = Object.entries(progress.tally).sort((a, b) => b[1] - a[1]);
  const name = (key) => data.mistakes[key]?.name ?? say("other");
  $("tally").replaceChildren(...tally.map(([key, times]) => element("li", {}, `${name(key)}: ${times}`)));
  $("no-mistakes").hidden = tally.length > 0;
  save();
}

function show() {
  const isWatching = watched !== null;
  const index = watched ?? position();
  const step = body.steps[index];
  $("ask").innerHTML = step.ask;
  for (const slot of $("ask").querySelectorAll("[data-frame]")) [slot.innerHTML] = picture(slot.dataset.frame, LEAST_SCALE);
  $("fields").replaceChildren(...step.fields.map(field));
  $("options").replaceChildren(...(isWatching ? [] : step.options.map(option)));
  $("count").textContent = isLast(index) ? "" : say("step", { number: index + 1 });
  $("numbers").hidden = isWatching || !step.fields.length;
  [$("solving").hidden, $("watching").hidden] = [isWatching, !isWatching];
  [$("hint").hidden, $("continue").hidden] = [isLast(index), !isLast(index)];
  $("undo").disabled = $("back").disabled = index === 0;
  $("forward").disabled = isLast(index);
  lastField = $("fields").querySelector("input");
  drawTree();
  showProgress();
}

// On a touch screen, focusing a field would bring up the keyboard over the tree.
function moveFocus() {
  const wantsField = !$("numbers").hidden && matchMedia("(pointer: fine)").matches;
  (wantsField ? lastField : $("ask")).focus({ preventScroll: true });
}

// ---- Answering

function parse(text) {
  const typed = text.toLowerCase().replace(/\s/g, "").replace(/[−–]/, "-").replace(",", ".");
  if (/^[+-]?(∞|oo|i|inf\w*)$/.test(typed)) return typed[0] === "-" ? "-inf" : "+inf";
  const quotient = typed.match(/^([+-]?\d+)\/(0*[1-9]\d*)$/);
  if (quotient) return String(quotient[1] / quotient[2]);
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(typed) ? String(Number(typed)) : null;
}

function check(given) {
  const step = body.steps[position()];
  if (given === step.answer) return advance(step);
  const mistake = data.mistakes[step.traps[given]];
  count(progress.tally, step.traps[given] ?? "other");
  count(progress.kinds, problem.kind);
  if (mistake) tell("wrong", say("mistake", mistake), `${mistake.advice} ${step.reason}`);
  else tell("wrong", say("wrong"), step.reason);
  showProgress();
}

function advance(step) {
  progress.steps[problem.id] = position() + 1;
  if (isLast(position()) && !progress.solved.includes(problem.id)) progress.solved.push(problem.id);
  if (position() === 1) view("tree");
  tell("right", say(isLast(position()) ? "done" : "right"), step.reason);
  show();
  moveFocus();
}

function submit(event) {
  event.preventDefault();
  const numbers = [...$("fields").querySelectorAll("input")].map((input) => parse(input.value));
  if (numbers.includes(null)) tell("note", say("unreadable"));
  else check(numbers.join("|"));
}

function press(key) {
  if (key === "−") {
    lastField.value = /^\s*[-−]/.test(lastField.value) ? lastField.value.replace(/[-−]/, "") : `−${lastField.value.replace("+", "")}`;
    return;
  }
  if (key === "/") {
    lastField.value += key;
    return;
  }
  lastField.value = key;
  lastField = lastField.parentElement.nextElementSibling?.querySelector("input") ?? lastField;
}

function play(index) {
  watched = Math.max(0, Math.min(index, body.steps.length - 1));
  if (watched) tell("note", say("shown"), body.steps[watched - 1].reason);
  else tell();
  view("tree");
  show();
  $(isLast(watched) ? "back" : "forward").focus({ preventScroll: true });
}

function goTo(index) {
  [progress.steps[problem.id], watched] = [index, null];
  tell();
  show();
  moveFocus();
}

function forget() {
  if (!confirm(say("forget"))) return;
  progress = fresh();
  open(problem);
}

// ---- Start

const actions = {
  another,
  forget,
  continue: () => another().then(moveFocus),
  hint: () => tell("note", say("hint"), body.steps[position()].hint),
  undo: () => goTo(position() - 1),
  resume: () => goTo(position()),
  watch: () => play(isLast(position()) ? 0 : position()),
  back: () => play(watched - 1),
  forward: () => play(watched + 1),
};
for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
for (const id of ["kind", "difficulty"]) $(id).addEventListener("change", another);
for (const key of document.querySelectorAll("[data-key]")) {
  key.addEventListener("pointerdown", (event) => event.preventDefault()); // the field keeps the caret
  key.addEventListener("click", () => press(key.dataset.key));
}
for (const tab of $("views").children) tab.addEventListener("click", () => view(tab.value));
$("numbers").addEventListener("submit", submit);
$("watching").addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (direction) play(watched + direction);
});

const titles = new Map(data.problems.map((each) => [each.kind, each.title]));
$("kind").append(...[...titles].map(([value, title]) => element("option", { value }, title)));
open(data.problems.find((each) => each.id === progress.current) ?? data.problems[0]);
