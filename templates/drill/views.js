// The tabs. A laptop shows the tree beside whichever is chosen; on a phone it is one of them.

import { $ } from "drill/page.js";

export function view(name) {
  document.body.dataset.view = name;
  const isBeside = name === "tree" && !$("views").querySelector("[value=tree]").checkVisibility();
  for (const tab of $("views").children) tab.setAttribute("aria-pressed", tab.value === (isBeside ? "statement" : name));
}

// A figure of the statement shrinks to fit, until it is pressed.
addEventListener("click", ({ target }) => target.closest(".scroll svg")?.classList.toggle("enlarged"));
for (const tab of $("views").children) tab.addEventListener("click", () => view(tab.value));
