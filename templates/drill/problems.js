// The list of problems with their state, and which one comes next.

import { $, data, element, say, titleOf } from "drill/page.js";
import { seen } from "drill/place.js";
import { progress, totals } from "drill/progress.js";

export const drilled = data.problems.filter((each) => each.has_steps && !each.of);
export const fits = (problem) => ["kind", "difficulty"].every((key) => [problem[key], ""].includes($(key).value));

function stateOf(problem, record) {
  if (record.solved.includes(problem.id)) return record.helped.includes(problem.id) ? "helped" : "solved";
  return record.steps[problem.id] || record.tried[problem.id] ? "begun" : "new";
}

/** How many chances it gives to repeat the student's mistakes. */
function need(problem, { tally, kinds }) {
  const chances = Object.entries(problem.traps).map(([key, times]) => (tally[key] ?? 0) * Math.min(times, 3));
  return chances.reduce((sum, each) => sum + each, 0) + (kinds[problem.kind] ?? 0) / 2;
}

/** An unsolved one within the filters: the longest unseen and, of those, the most needed. */
export function nextProblem(current) {
  const [{ solved }, order, sums] = [progress(), seen(), totals()];
  const left = drilled.filter((each) => fits(each) && each !== current && !solved.includes(each.id));
  return left.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id) || need(b, sums) - need(a, sums))[0];
}

export function whyNoneIsLeft(current) {
  if (!drilled.some(fits)) return say("none");
  return say(current && fits(current) && !progress().solved.includes(current.id) ? "only" : "finished");
}

export function showList(current, choose) {
  const record = progress();
  const row = (problem) => {
    const state = stateOf(problem, record);
    const name = element("span", {}, [titleOf(problem), problem.detail].filter(Boolean).join(" · "));
    const button = element("button", { type: "button", onclick: () => choose(problem) }, name);
    button.append(element("span", { className: `state ${state}` }, say(state)));
    button.setAttribute("aria-current", problem === current);
    return element("li", {}, button);
  };
  const kinds = drilled.map((each) => each.kind);
  const level = (problem) => ["easy", "medium", "hard"].indexOf(problem.difficulty);
  const listed = drilled.filter(fits).sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || level(a) - level(b));
  $("list").replaceChildren(...listed.map(row));
  const solved = drilled.filter((each) => record.solved.includes(each.id)).length;
  $("solved").textContent = say("of", { some: solved, total: drilled.length });
}

const titles = new Map(data.problems.map((each) => [each.kind, each.title]));
$("kind").append(...[...titles].map(([value, title]) => element("option", { value }, title)));
for (const option of $("difficulty").querySelectorAll("[value]:not([value=''])")) {
  if (!data.problems.some((each) => each.difficulty === option.value)) option.remove();
}
