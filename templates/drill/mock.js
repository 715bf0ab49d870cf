// The mock exam: the fields of a few problems, with no help, marked together at the end.

import { controls, response } from "drill/blanks.js";
import { parse } from "drill/numbers.js";
import { $, data, element, notify, printed, say, unpack } from "drill/page.js";
import { fits } from "drill/problems.js";
import { count, include, progress, update } from "drill/progress.js";
import { credit } from "drill/scoring.js";

const MOST_EXERCISES = 4; // unless the page was made from an exam
const form = $("paper");
let ids = [];
let parts = []; // each with its problem and its fields, and each field with its name and its place for a verdict

const inputs = () => [...form.querySelectorAll("[name]")];
const isTick = (input) => ["checkbox", "radio"].includes(input.type);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** One problem of each exercise, among the least used. */
function dealt() {
  const record = progress();
  const use = (each) => Number(record.helped.includes(each.id) || record.solved.includes(each.id)) * 2 + ids.includes(each.id);
  const fresh = data.problems.filter((each) => each.has_mock && fits(each)).sort((a, b) => use(a) - use(b));
  const firsts = fresh.filter((each) => fresh.find((other) => other.exercise === each.exercise) === each);
  const order = data.problems.map((each) => each.exercise);
  const chosen = data.is_exam ? firsts : firsts.slice(0, MOST_EXERCISES);
  if (chosen.some((each) => use(each) > 1)) notify(say("repeated"));
  return chosen.sort((a, b) => order.indexOf(a.exercise) - order.indexOf(b.exercise)).map((each) => each.id);
}

function blank(field) {
  const legend = element("legend", { innerHTML: field.label });
  field.verdict = element("p", { className: "verdict" });
  return element("fieldset", {}, legend, element("div", {}, ...controls(field, field.name)), field.verdict);
}

function exercise(problem, body, number, practise) {
  const whole = element("div", { innerHTML: body.statement });
  const section = element("section", { className: problem.is_coloured ? "coloured" : "" });
  section.append(element("h2", {}, say("exercise", { number, title: problem.title })), whole.querySelector(".given") ?? whole);
  for (const part of body.mock) {
    for (const [index, field] of part.fields.entries()) field.name = `${problem.id}.${parts.length}.${index}`;
    parts.push({ ...part, problem });
    section.append(element("div", { innerHTML: part.ask }), ...part.fields.map(blank));
  }
  const onclick = () => practise(problem);
  if (problem.has_steps) section.append(element("button", { type: "button", className: "practise", onclick }, say("practise")));
  return section;
}

function save(isMarked, more = () => {}) {
  update((record) => {
    record.mock = { ids, isMarked, answers: inputs().map((each) => (isTick(each) ? each.checked : each.value)) };
    more(record);
  });
}

/** The one under way, unless `isNew`. */
export async function openMock(isNew, practise) {
  const stored = (!isNew && progress().mock) || {};
  const known = Array.isArray(stored.ids) && stored.ids.length && stored.ids.every((id) => data.problems[id - 1]);
  ids = known ? stored.ids : dealt();
  const problems = ids.map((id) => data.problems[id - 1]);
  const bodies = await Promise.all(problems.map(unpack));
  parts = [];
  $("exercises").replaceChildren(...problems.map((each, index) => exercise(each, bodies[index], index + 1, practise)));
  inputs().forEach((input, index) => {
    if (known) input[isTick(input) ? "checked" : "value"] = stored.answers?.[index] ?? "";
    input.dispatchEvent(new Event("input"));
  });
  form.classList.remove("marked");
  [$("result").textContent, $("hand-in").hidden] = ["", !ids.length];
  if (!ids.length) notify(say("none"));
  if (known && stored.isMarked) showMarks();
  if (isNew) save(false);
  $("mock").scrollTo(0, 0);
}

function showMarks() {
  const given = new FormData(form);
  for (const field of parts.flatMap((part) => part.fields)) {
    field.credit = credit(field, response(field, field.name, given));
    const points = { some: printed(field.credit * field.points), total: printed(field.points) };
    const heading = say(field.credit === 1 ? "right" : field.credit > 0 ? "partly" : "wrong");
    field.verdict.className = `verdict ${field.credit === 1 ? "right" : "wrong"}`;
    field.verdict.innerHTML = `<b>${heading}</b> ${say("expected")} <b>${field.shown}</b> (${say("of", points)})`;
  }
  const some = sum(parts.map((part) => Math.max(0, sum(part.fields.map((field) => field.credit * field.points)))));
  const total = sum(parts.flatMap((part) => part.fields.map((field) => field.points)));
  $("result").textContent = say("result", { mark: printed(total && (10 * some) / total), some: printed(some), total: printed(total) });
  for (const control of form.querySelectorAll("fieldset :is(input, select, button)")) control.disabled = true;
  form.classList.add("marked");
  $("hand-in").hidden = true;
}

function handIn() {
  const unreadable = [...form.querySelectorAll(".number")].find((each) => each.value.trim() && Number.isNaN(parse(each.value)));
  notify(unreadable && say("unreadable_blank"));
  if (unreadable) return unreadable.focus();
  showMarks();
  save(true, (record) => {
    const unseen = parts.filter(({ problem }) => ![...record.helped, ...record.solved].includes(problem.id));
    for (const { problem, fields } of unseen) {
      include(record.helped, problem.id);
      for (const field of fields) {
        count(record, "tries", problem.kind);
        count(record, field.credit === 1 ? "right" : "kinds", problem.kind);
      }
    }
  });
  $("mock").scrollTo(0, 0);
  $("result").focus();
}

form.addEventListener("input", () => save(false));
form.addEventListener("submit", (event) => event.preventDefault());
$("hand-in").addEventListener("click", handIn);
