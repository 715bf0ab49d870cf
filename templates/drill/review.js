// A mock exam's marks, and what is said of each answer.

import { response } from "drill/blanks.js";
import { isApproximation } from "drill/numbers.js";
import { $, element, mistakeIn, printed, say } from "drill/page.js";
import { fillFigures } from "drill/pictures.js";
import { credit } from "drill/scoring.js";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const earned = (parts) => sum(parts.map((part) => Math.max(0, sum(part.fields.map((field) => field.credit * field.points)))));
const worth = (parts) => sum(parts.flatMap((part) => part.fields.map((field) => field.points)));
const share = (parts) => ({ some: printed(earned(parts)), total: printed(worth(parts)) });

/** The usual mistake that gives just these answers, if no other does. */
function mistakeOf({ slips, fields }) {
  const gives = ([place, expected]) => credit({ ...fields[place], expected }, fields[place].response) === 1;
  const found = new Set(slips.filter(([, changes]) => changes.every(gives)).map(([key]) => key));
  return found.size === 1 && fields.some((field) => field.credit < 1) ? [...found][0] : undefined;
}

function showVerdict(field, typed) {
  const verdict = field.credit === 1 ? "right" : field.response === undefined ? "unanswered" : field.credit > 0 ? "partly" : "wrong";
  const points = { some: printed(field.credit * field.points), total: printed(field.points) };
  const note = field.type === "fraction" && isApproximation(typed, field.expected) ? ` ${say("was_approximate")}` : "";
  field.verdict.className = `verdict ${verdict === "partly" ? "wrong" : verdict}`;
  field.verdict.innerHTML = `<b>${say(verdict)}</b> ${say("expected")} <b>${field.shown}</b> (${say("of", points)})${note}`;
}

function showReasons(part) {
  const mistake = mistakeIn(part.body, part.mistake);
  const named = mistake ? [element("p", { className: "named" }, element("b", {}, say("mistake", mistake)), element("span", { innerHTML: ` ${mistake.advice}` }))] : [];
  const worked = element("div", { className: "worked", innerHTML: part.worked });
  for (const slot of worked.querySelectorAll("[data-frame=last]")) slot.dataset.frame = part.body.steps.at(-1).frame;
  for (const wide of worked.querySelectorAll("[data-frame], .scroll")) wide.tabIndex = 0;
  fillFigures(worked, part.body, 1.5, Infinity);
  const open = part.fields.some((field) => field.credit < 1);
  part.reasons.replaceChildren(...named, element("details", { open }, element("summary", {}, say("worked")), worked));
}

/** Each field gains its `response` and its `credit`, and each part its `mistake`. */
export function review(exercises, given) {
  const parts = exercises.flatMap((each) => each.parts);
  for (const part of parts) {
    for (const field of part.fields) {
      field.response = response(field, field.name, given);
      field.credit = credit(field, field.response);
      showVerdict(field, given.get(field.name) ?? "");
    }
    part.mistake = mistakeOf(part);
    showReasons(part);
  }
  for (const each of exercises) each.subtotal.textContent = say("subtotal", share(each.parts));
  const mark = Math.floor((1000 * earned(parts)) / worth(parts) + 1e-6) / 100;
  $("result").textContent = say("result", { mark: printed(mark), ...share(parts) });
}
