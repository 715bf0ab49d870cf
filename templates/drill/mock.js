// The mock exam: the fields of a few problems, with no help, marked together at the end.
// What is stored is the one copy that counts: every tab shows it, and writes only what the student changes there.

import { controls } from "drill/blanks.js";
import { dealt, isPractised } from "drill/dealing.js";
import { parse } from "drill/numbers.js";
import { $, data, element, notify, say, unpack } from "drill/page.js";
import { count, include, progress, update } from "drill/progress.js";
import { review } from "drill/review.js";

const form = $("paper");
let shown = null; // what tells the mock on screen from any other
let exercises = []; // each with its parts, each part with its fields, and each of them with its place for the review
let answers = []; // as this tab last saw them
let practise;

const inputs = () => [...form.querySelectorAll("[name]")];
const isTick = (input) => ["checkbox", "radio"].includes(input.type);
const held = () => inputs().map((each) => (isTick(each) ? each.checked : each.value));
const isBegun = (given) => given?.some?.((each) => each && each !== "≤");
const identity = (mock) => JSON.stringify([mock.round, mock.ids]);
const isKnown = (mock) => Array.isArray(mock?.ids) && mock.ids.length > 0 && mock.ids.every((id) => data.problems[id - 1]?.has_mock);

function blank(field) {
  const legend = element("legend", { innerHTML: field.label });
  field.verdict = element("p", { className: "verdict" });
  return element("fieldset", {}, legend, element("div", {}, ...controls(field, field.name)), field.verdict);
}

function practiseButton(problem) {
  const onclick = () => practise(problem);
  return problem?.has_steps ? [element("button", { type: "button", className: "practise", onclick }, say("practise"))] : [];
}

function exercise(problem, body, number) {
  const [whole, subtotal] = [element("div", { innerHTML: body.statement }), element("span", { className: "subtotal" })];
  const section = element("section", { className: problem.is_coloured ? "coloured" : "" });
  section.append(element("h2", {}, say("exercise", { number, title: problem.title }), " ", subtotal), whole.querySelector(".given") ?? whole);
  const parts = body.mock.map((part) => ({ ...part, body, reasons: element("div", { className: "reasons" }) }));
  for (const [place, part] of parts.entries()) {
    for (const [index, field] of part.fields.entries()) field.name = `${problem.id}.${place}.${index}`;
    const steps = practiseButton(data.problems[problem.parts[part.name] - 1]);
    section.append(element("div", { innerHTML: part.ask }), ...part.fields.map(blank), part.reasons, ...steps);
  }
  if (!Object.keys(problem.parts).length) section.append(...practiseButton(problem));
  return { problem, parts, section, subtotal };
}

/** Whether a new mock may take the place of this one. */
export function mayLeaveMock() {
  const { mock } = progress();
  return !isKnown(mock) || mock.isMarked || !isBegun(mock.answers) || confirm(say("abandon"));
}

/** The one under way, unless `isNew`. Where the filters leave no problem, that one stays too. */
export async function openMock(isNew, onPractise) {
  practise = onPractise;
  const next = (isNew || !isKnown(progress().mock)) && dealt(progress());
  if (next && isKnown(next)) {
    update((record) => {
      record.mock = { ...next, round: Date.now(), isMarked: false, answers: [] };
      for (const id of next.ids) record.mocked[id] = (record.mocked[id] ?? 0) + 1;
    });
  }
  await sync();
  notify(next && !isKnown(next) ? say("none") : progress().mock?.repeats ? say("repeated") : "");
  $("mock").scrollTo(0, 0);
}

/** Shows what is stored. */
async function sync() {
  const { mock } = progress();
  const wanted = isKnown(mock) ? identity(mock) : null;
  if (wanted !== shown) {
    const problems = wanted ? mock.ids.map((id) => data.problems[id - 1]) : [];
    const bodies = await Promise.all(problems.map(unpack));
    [shown, exercises] = [wanted, problems.map((each, index) => exercise(each, bodies[index], index + 1))];
    $("exercises").replaceChildren(...exercises.map((each) => each.section));
    form.classList.remove("marked");
    [$("result").textContent, answers] = ["", held()];
    return sync();
  }
  inputs().forEach((input, index) => {
    if ((mock.answers?.[index] ?? answers[index]) === answers[index]) return;
    input[isTick(input) ? "checked" : "value"] = mock.answers[index];
    input.dispatchEvent(new Event("input"));
  });
  answers = held();
  $("hand-in").hidden = !shown || Boolean(mock.isMarked);
  if (shown && mock.isMarked && !form.classList.contains("marked")) showMarks(mock);
}

function showMarks({ wasPractised }) {
  review(exercises, new FormData(form));
  if (wasPractised) $("result").append(" ", say("was_practised"));
  for (const control of form.querySelectorAll("fieldset :is(input, select, button)")) control.disabled = true;
  form.classList.add("marked");
  $("hand-in").hidden = true;
}

/** Nothing changes if another tab has handed this mock in, or begun another. */
function change(action) {
  update((record) => {
    if (isKnown(record.mock) && identity(record.mock) === shown && !record.mock.isMarked) action(record);
  });
}

function save() {
  const [before, now] = [answers, held()];
  answers = now;
  change(({ mock }) => {
    mock.answers = now.map((each, index) => (each === before[index] ? (mock.answers?.[index] ?? each) : each));
  });
  sync();
}

/** A blank is no mistake, and only a first try says anything of mastery. */
function tally(record, { problem, parts }) {
  const isFirst = ![...record.helped, ...record.solved].includes(problem.id);
  if (isFirst) include(record.helped, problem.id);
  for (const { fields, mistake } of parts) {
    const failed = fields.filter((field) => field.credit < 1 && field.response !== undefined);
    for (const field of isFirst ? fields : []) {
      count(record, "tries", problem.kind);
      if (field.credit === 1) count(record, "right", problem.kind);
    }
    for (const _ of failed) {
      count(record, "kinds", problem.kind);
      count(record, "tally", mistake ?? "other");
    }
  }
}

async function handIn() {
  const pressedOn = shown;
  await sync();
  if (shown !== pressedOn) return;
  const unreadable = [...form.querySelectorAll(".number")].find((each) => each.value.trim() && Number.isNaN(parse(each.value)));
  notify(unreadable && say("unreadable_blank"));
  if (unreadable) return unreadable.focus();
  if (!isBegun(answers) && !confirm(say("all_blank"))) return;
  change((record) => {
    record.mock.wasPractised = exercises.some(({ problem }) => [problem.id, ...Object.values(problem.parts)].some((id) => isPractised(id, record)));
    showMarks(record.mock);
    record.mock.isMarked = true;
    for (const each of exercises) tally(record, each);
  });
  $("mock").scrollTo(0, 0);
  $("result").focus();
}

form.addEventListener("input", save);
form.addEventListener("submit", (event) => event.preventDefault());
$("hand-in").addEventListener("click", handIn);
addEventListener("storage", async () => {
  const before = shown;
  if ($("mock").hidden) return;
  await sync();
  if (shown && shown !== before) notify(say("replaced"));
});
