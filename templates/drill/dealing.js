// Which problems a mock exam has.

import { data } from "drill/page.js";
import { fits } from "drill/problems.js";

const MOST_EXERCISES = 4; // unless the page was made from an exam

export const isPractised = (id, { helped, solved, tried }) => helped.includes(id) || solved.includes(id) || tried[id] > 0;

/** A kind with few instances may have the same problem twice, and then both have been seen. */
function timesSeen(problem, record) {
  const twins = data.problems.filter((each) => each.body === problem.body).map((each) => each.id);
  return twins.reduce((times, id) => times + Math.max(record.mocked[id] ?? 0, isPractised(id, record)), 0);
}

/** One problem of each exercise, among the least seen. `repeats` says whether any has been seen at all. */
export function dealt(record) {
  const seen = new Map(data.problems.filter((each) => each.has_mock && fits(each)).map((each) => [each, timesSeen(each, record)]));
  const fresh = [...seen.keys()].sort((a, b) => seen.get(a) - seen.get(b));
  const firsts = fresh.filter((each) => fresh.find((other) => other.exercise === each.exercise) === each);
  const order = data.problems.map((each) => each.exercise);
  const chosen = data.is_exam ? firsts : firsts.slice(0, MOST_EXERCISES);
  chosen.sort((a, b) => order.indexOf(a.exercise) - order.indexOf(b.exercise));
  return { ids: chosen.map((each) => each.id), repeats: chosen.some((each) => seen.get(each)) };
}
