// Light or dark: the system's choice, until the student makes one.

import { $ } from "drill/page.js";
import { read, write } from "drill/storage.js";

const KEY = "poda-theme";

function apply(isDark) {
  document.documentElement.style.colorScheme = isDark ? "dark" : "light";
  $("theme").setAttribute("aria-pressed", isDark);
}

apply(read(KEY) ?? matchMedia("(prefers-color-scheme: dark)").matches);
$("theme").addEventListener("click", () => {
  write(KEY, $("theme").getAttribute("aria-pressed") !== "true");
  apply(read(KEY));
});
