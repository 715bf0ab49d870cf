// The question on screen, and what is said of the last answer.

import { boxes, showBoxes } from "drill/keypad.js";
import { $, element } from "drill/page.js";
import { fillFigures } from "drill/pictures.js";

export function tell(kind = "", heading = "", html = "") {
  $("feedback").className = kind;
  $("feedback").replaceChildren(element("b", {}, heading), element("span", { innerHTML: html && ` ${html}` }));
  $("feedback").dataset.empty = !heading;
  for (const id of ["panel", "feedback"]) $(id).scrollTo(0, 0);
}

/** `choose` takes the index of an option; without it, the question is only shown. */
export function showQuestion(body, step, choose) {
  const option = (innerHTML, index) => element("button", { type: "button", innerHTML, onclick: () => choose(index) });
  $("ask").innerHTML = step.ask;
  $("close-ups").replaceChildren(...(step.views ?? []).map((innerHTML) => element("div", { innerHTML })));
  $("options").replaceChildren(...(choose ? step.options.map(option) : []));
  $("numbers").hidden = !choose || !step.fields.length;
  showBoxes(step.fields);
  const isCrowded = step.options.length > 4 || step.views?.length > 3;
  fillFigures($("close-ups"), body, isCrowded ? 2.1 : 2.8, 160);
  fillFigures($("options"), body, 2.1, 110);
}

/** On a touch screen, focusing a box would bring up the keyboard over the tree. */
export function focusQuestion() {
  const wantsBox = !$("numbers").hidden && matchMedia("(pointer: fine)").matches;
  (wantsBox ? boxes()[0] : $("ask")).focus({ preventScroll: true });
}
