// Starts the page, and moves between problems and modes.

import "drill/guard.js";
import "drill/mastery.js";
import "drill/theme.js";
import { mayLeaveMock, openMock } from "drill/mock.js";
import { $, notify } from "drill/page.js";
import { recall, remember } from "drill/place.js";
import { drilled, fits, nextProblem, showList, whyNoneIsLeft } from "drill/problems.js";
import { open, problem } from "drill/steps.js";

const isMock = () => $("mode").value === "mock";

async function start(chosen, isNewMock = false) {
  notify();
  remember(chosen);
  document.body.dataset.mode = $("mode").value;
  [$("steps").hidden, $("mock").hidden] = [isMock(), !isMock()];
  await (isMock() ? openMock(isNewMock, choose) : open(chosen));
  showList(chosen, choose);
}

async function choose(chosen) {
  if (isMock()) $("mode").value = "steps";
  await start(chosen);
  $("title").focus({ preventScroll: true });
}

function another() {
  if (isMock()) return mayLeaveMock() && start(problem, true);
  const chosen = nextProblem(problem);
  return chosen ? choose(chosen) : notify(whyNoneIsLeft(problem));
}

/** The list stays in view, and so does a problem that still fits. */
async function filter() {
  if (isMock()) return mayLeaveMock() ? start(problem, true) : recall();
  const [{ view }, chosen] = [document.body.dataset, fits(problem) ? problem : nextProblem(problem)];
  if (chosen && chosen !== problem) await start(chosen);
  remember(problem);
  notify(chosen ? "" : whyNoneIsLeft(problem));
  showList(problem, choose);
  if (view === "list") $("views").querySelector("[value=list]").click();
}

for (const id of ["another", "continue", "another-mock"]) $(id).addEventListener("click", another);
for (const id of ["kind", "difficulty"]) $(id).addEventListener("change", filter);
$("mode").addEventListener("change", () => start(problem ?? recalled));
addEventListener("progress", () => showList(problem, choose));

if (!drilled.length) $("mode").replaceChildren($("mode").querySelector("[value=mock]"));
const recalled = [recall()].find((each) => each?.has_steps) ?? drilled[0];
start(recalled);
