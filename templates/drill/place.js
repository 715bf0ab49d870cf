// Where the student is: the problem, the filters and the mode. The address holds it, so each tab keeps its own.

import { $, data } from "drill/page.js";
import { read, write } from "drill/storage.js";

const KEY = `poda-${data.id}-place`;
const CHOICES = ["kind", "difficulty", "mode"];
// Progress of format 1 held the problem and those seen.
const stored = () => read(KEY) ?? read(`poda-${data.id}`) ?? {};

export const seen = () => (Array.isArray(stored().seen) ? stored().seen : []);

/** Sets the controls, and returns the problem that was open. */
export function recall() {
  const place = { ...stored(), ...Object.fromEntries(new URLSearchParams(location.hash.slice(1))) };
  for (const id of CHOICES) {
    $(id).selectedIndex = Math.max(0, [...$(id).options].findIndex((option) => option.value === place[id]));
  }
  return data.problems.find((each) => each.id === place.current);
}

export function remember(problem) {
  const place = { current: problem?.id ?? "", ...Object.fromEntries(CHOICES.map((id) => [id, $(id).value])) };
  write(KEY, { ...place, seen: [...seen().filter((id) => id !== place.current), place.current] });
  try {
    history.replaceState(null, "", `#${new URLSearchParams(place)}`);
  } catch {
    // A sandboxed frame has no address of its own.
  }
}
