// What Python put in the page, and the few helpers that every module uses.

export const $ = (id) => document.getElementById(id);
export const data = JSON.parse($("data").textContent);
const words = JSON.parse($("words").textContent);

export const say = (key, values = {}) => words[key].replace(/\{(\w+)\}/g, (_, name) => values[name]);

export const printed = (number) => number.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2 });

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function notify(text = "") {
  $("notice").textContent = text;
}

/** A problem's statement, steps, pictures and fields. */
export function unpack(problem) {
  const bytes = Uint8Array.from(atob(problem.body), (character) => character.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export function titleOf(problem) {
  const difficulty = say(problem.difficulty);
  return say("title", { number: problem.of ?? problem.id, title: problem.title, difficulty });
}

/** As this problem's notation words it. */
export const mistakeIn = (body, key) => body.told[key] ?? data.mistakes[key];
