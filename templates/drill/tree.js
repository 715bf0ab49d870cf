// The pane with the student's tree: zoom, scrolling to the node in question, and picking nodes.

import { $, element } from "drill/page.js";
import { fillFigures, picture } from "drill/pictures.js";

const [LEAST_SCALE, MOST_SCALE] = [1.5, 2];
const ZOOM_STEP = 1.25;
const HEADROOM = 44; // for the buttons that lie over the pane
const pane = $("tree");
let zoom = 0; // in steps; null fits the whole tree
let shown;
let scale = 1;

function scaleFor([width, height]) {
  if (zoom === null) return Math.min(MOST_SCALE, (pane.clientWidth - 8) / width, (pane.clientHeight - HEADROOM) / height);
  return Math.max(LEAST_SCALE, Math.min(MOST_SCALE, (pane.clientWidth - 8) / width)) * ZOOM_STEP ** zoom;
}

function pinLevels() {
  pane.classList.toggle("scrolled", pane.scrollLeft > 2);
  pane.querySelector(".levels")?.setAttribute("transform", `translate(${pane.scrollLeft / scale} 0)`);
}

function middle(numbers, otherwise) {
  return numbers.length ? (Math.min(...numbers) + Math.max(...numbers)) / 2 : otherwise;
}

function draw() {
  if (!shown || !pane.clientWidth) return;
  const { body, step, picks } = shown;
  const classes = Object.fromEntries(picks.map((key, index) => [key, `class="pick" data-option="${index}"`]));
  classes[step.focus] = 'class="focus"';
  classes[""] = "";
  scale = scaleFor(body.frames[step.frame]);
  const { svg, spots } = picture(body, step.frame, scale, classes);
  pane.innerHTML = svg;
  const wanted = [step.focus, ...picks].filter((key) => key && spots.has(key)).map((key) => spots.get(key));
  const x = middle(wanted.map(([across]) => across), body.frames[step.frame][0] / 2);
  const y = middle(wanted.map(([, down]) => down), 0);
  pane.scrollTo((x - 12) * scale - pane.clientWidth / 2, y * scale + (HEADROOM - pane.clientHeight) / 2);
  pinLevels();
}

/** `pick` takes the index of an option; without it, nodes cannot be picked. */
export function showTree(body, step, pick) {
  shown = { body, step, pick, picks: (pick && step.picks) || [] };
  draw();
}

export function showLegend(body) {
  const slots = body.legend.map((frame) => element("li", { innerHTML: `<span data-frame="${frame}"></span>` }));
  $("symbols").replaceChildren(...slots);
  fillFigures($("symbols"), body, 1.8, 300);
  for (const slot of slots) slot.append(element("span", { className: "unseen" }, slot.textContent));
}

function zoomBy(steps) {
  zoom = Math.max(-3, Math.min(4, (zoom ?? -2) + steps));
  draw();
}

$("closer").addEventListener("click", () => zoomBy(1));
$("farther").addEventListener("click", () => zoomBy(-1));
$("fit").addEventListener("click", () => {
  zoom = zoom === null ? 0 : null;
  draw();
});
pane.addEventListener("scroll", pinLevels);
pane.addEventListener("click", ({ target }) => {
  const option = target.closest(".pick")?.dataset.option;
  if (option) shown.pick(Number(option));
});
new ResizeObserver(draw).observe(pane.parentElement);
