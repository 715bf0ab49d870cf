// Walks the steps that Python recorded, checking answers or playing the solution. It solves nothing.

import { boxes } from "drill/keypad.js";
import { isApproximation, isClose, parse, written } from "drill/numbers.js";
import { $, mistakeIn, say, titleOf, unpack } from "drill/page.js";
import { focusQuestion, showQuestion, tell } from "drill/panel.js";
import { count, include, progress, update } from "drill/progress.js";
import { showLegend, showTree } from "drill/tree.js";
import { view } from "drill/views.js";

export let problem;
let body;
let position = 0;
let watched = null; // the step on show while the solution plays
const refused = new Set(); // the wrong answers to this step, each counted once

const isLast = (index) => index === body.steps.length - 1;
const asked = () => [...body.steps.keys()].filter((index) => !(body.steps[index].routine && $("mode").value === "quick"));
const from = (index) => asked().find((each) => each >= index) ?? body.steps.length - 1;
const before = (index) => asked().findLast((each) => each < index);
const storedPosition = () => from(progress().steps[problem.id] ?? 0);

let opening;

export async function open(chosen) {
  opening = chosen;
  const unpacked = await unpack(chosen);
  if (opening !== chosen) return;
  [body, problem] = [unpacked, chosen];
  $("title").textContent = titleOf(chosen) + (chosen.of ? ` · ${chosen.detail}` : "");
  $("statement").innerHTML = body.statement;
  $("steps").classList.toggle("coloured", chosen.is_coloured);
  showLegend(body);
  arrive(storedPosition());
  view(progress().steps[chosen.id] ? "tree" : "statement");
  $("reading").scrollTo(0, 0);
}

function show() {
  const isWatching = watched !== null;
  const index = watched ?? position;
  const choose = isWatching ? null : (option) => check(`#${option}`);
  showQuestion(body, body.steps[index], choose);
  $("count").textContent = isLast(index) ? "" : say("step", { number: asked().indexOf(index) + 1 });
  [$("solving").hidden, $("watching").hidden] = [isWatching, !isWatching];
  [$("hint").hidden, $("continue").hidden, $("again").hidden] = [isLast(index), !isLast(index), !isLast(index)];
  $("undo").setAttribute("aria-disabled", before(index) === undefined);
  $("back").setAttribute("aria-disabled", index === 0);
  $("forward").setAttribute("aria-disabled", isLast(index));
  showTree(body, body.steps[index], choose);
}

function arrive(index, message = []) {
  [position, watched] = [index, null];
  refused.clear();
  tell(...message);
  show();
}

function goTo(index, message = [], more = () => {}) {
  arrive(index, message);
  update((record) => {
    record.steps[problem.id] = index;
    more(record);
  });
}

/** Only the first try at a step says anything of mastery: not one after an undo, a hint or the solution. */
function attempt(record, index, isRight) {
  if (index < (record.tried[problem.id] ?? 0)) return;
  record.tried[problem.id] = index + 1;
  count(record, "tries", problem.kind);
  if (isRight) count(record, "right", problem.kind);
}

function needHelp(record) {
  if (!record.solved.includes(problem.id)) include(record.helped, problem.id);
}

function check(given) {
  const step = body.steps[position];
  if (given === step.answer) return advance(step, position);
  const mistake = mistakeIn(body, step.traps[given]);
  const reason = (given[0] === "#" && step.whys?.[given.slice(1)]) || step.reason;
  if (mistake) tell("wrong", say("mistake", mistake), `${mistake.advice} ${reason ?? ""}`);
  else tell("wrong", say("wrong"), reason);
  if (refused.has(given)) return;
  refused.add(given);
  update((record) => {
    attempt(record, position, false);
    needHelp(record);
    count(record, "tally", step.traps[given] ?? "other");
    count(record, "kinds", problem.kind);
  });
}

function advance(step, index) {
  const next = from(index + 1);
  if (index === from(0)) view("tree");
  goTo(next, ["right", say(isLast(next) ? "done" : "right"), step.telling ? "" : step.reason], (record) => {
    attempt(record, index, true);
    if (isLast(next)) include(record.solved, problem.id);
  });
  focusQuestion();
}

function submit(event) {
  event.preventDefault();
  if (boxes().every((box) => !box.value.trim())) return;
  const numbers = boxes().map((box) => parse(box.value));
  const step = body.steps[position];
  if (numbers.some(Number.isNaN)) tell("note", say("unreadable"));
  else if (!step.tolerance && isApproximation(boxes()[0].value, step.answer)) tell("note", say("approximate"));
  else check(passesFor(numbers, step) ?? numbers.map(written).join("|"));
}

/** The step's answer or trap that these numbers are a rounding of. */
function passesFor(numbers, { answer, traps, tolerance }) {
  const isNear = (known) => known.split("|").every((each, index) => isClose(numbers[index], each, tolerance));
  return tolerance && [answer, ...Object.keys(traps)].find(isNear);
}

function hint() {
  tell("note", say("hint"), body.steps[position].hint);
  update((record) => {
    attempt(record, position, false);
    needHelp(record);
  });
}

function play(index) {
  watched = Math.max(0, Math.min(index, body.steps.length - 1));
  if (watched) tell("note", say("shown"), body.steps[watched - 1].reason);
  else tell();
  view("tree");
  show();
  if (watched <= position) return;
  update((record) => {
    record.tried[problem.id] = Math.max(record.tried[problem.id] ?? 0, watched);
    needHelp(record);
  });
}

const actions = {
  hint,
  undo: () => before(position) !== undefined && goTo(before(position)),
  again: () => [goTo(from(0)), $("ask").focus()],
  resume: () => [arrive(position), focusQuestion()],
  watch: () => [play(isLast(position) ? 0 : position), $("forward").focus()],
  back: () => play(watched - 1),
  forward: () => play(watched + 1),
};
for (const [id, action] of Object.entries(actions)) $(id).addEventListener("click", action);
$("numbers").addEventListener("submit", submit);

addEventListener("keydown", (event) => {
  const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!direction || watched === null || $("steps").hidden || event.altKey || event.target.matches("select")) return;
  event.preventDefault();
  play(watched + direction);
});

// Another tab, or an import, may have moved this problem on.
addEventListener("progress", () => {
  if (!problem || storedPosition() === position) return;
  if (watched === null) arrive(storedPosition());
  else position = storedPosition();
});
