// A step's boxes, and the keys that a phone's numeric keyboard lacks.

import { $, element } from "drill/page.js";

const keys = document.querySelectorAll("[data-key]");
let current;

export const boxes = () => [...$("fields").querySelectorAll("input")];

function box([label, before]) {
  const input = element("input", { inputMode: "decimal", autocomplete: "off", size: 4 });
  input.dataset.before = before;
  input.addEventListener("focus", () => {
    current = input;
    input.select();
  });
  return element("label", {}, label, input);
}

export function showBoxes(fields) {
  $("fields").replaceChildren(...fields.map(box));
  [current] = boxes();
  const wanted = fields[0]?.[2].split(" ") ?? [];
  for (const key of keys) key.hidden = key.dataset.key === "=" ? !current?.dataset.before : !wanted.includes(key.dataset.key);
}

function press(key) {
  if (key === "−") {
    current.value = /^\s*[-−]/.test(current.value) ? current.value.replace(/[-−]/, "") : `−${current.value.replace("+", "")}`;
  } else if (key === "/") {
    current.value += key;
  } else {
    current.value = key === "=" ? current.dataset.before : key;
    const following = boxes()[boxes().indexOf(current) + 1] ?? current;
    if (document.activeElement === current) following.focus();
    current = following;
  }
}

for (const key of keys) {
  key.addEventListener("pointerdown", (event) => event.preventDefault()); // the box keeps the caret
  key.addEventListener("click", () => press(key.dataset.key));
}
$("fields").addEventListener("keydown", (event) => {
  if (event.key !== "=" || !current.dataset.before) return;
  event.preventDefault();
  press("=");
});
