// What the student has done, on this page and on every other of poda's. docs/drill.md has the format.

import { data } from "drill/page.js";
import { keys, read, remove, write } from "drill/storage.js";

const OWN = `poda-${data.id}`;
const PAGE = /^poda-[0-9a-f]{16}$/;
const COUNTERS = ["tally", "kinds", "tries", "right"];
const RENAMED = { tie: "false_tie", ties: "tie_break" };
// Each opening of the page counts apart, so that merging two records never counts an answer twice.
const VISIT = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

const entries = (table) => Object.entries(table ?? {}).filter(([key]) => /^[a-z0-9][\w-]*$/i.test(key) && !(key in {}));
const counts = (table) => Object.fromEntries(entries(table).filter(([, each]) => Number.isInteger(each) && each >= 0));
const counters = (source) => Object.fromEntries(COUNTERS.map((name) => [name, counts(source?.[name])]));
const ids = (list) => (Array.isArray(list) ? list.filter((each) => typeof each === "string") : []);

/** A record of either format, less whatever is damaged. */
function whole(stored) {
  return {
    ...(stored?.constructor === Object && stored),
    ...counters(stored),
    format: data.format,
    steps: counts(stored?.steps),
    tried: counts(stored?.tried),
    mocked: counts(stored?.mocked),
    solved: ids(stored?.solved),
    helped: ids(stored?.helped),
    visits: Object.fromEntries(entries(stored?.visits).map(([visit, each]) => [visit, counters(each)])),
  };
}

export const progress = () => whole(read(OWN));

/** Each change starts from what is stored now, which another tab may have written. */
export function update(change) {
  const record = progress();
  change(record);
  write(OWN, record);
  dispatchEvent(new Event("progress"));
}

export function include(list, id) {
  if (!list.includes(id)) list.push(id);
}

export function count(record, counter, key) {
  record.visits[VISIT] ??= counters();
  const table = record.visits[VISIT][counter];
  table[key] = (table[key] ?? 0) + 1;
}

const everyPage = () => Object.fromEntries(keys().filter((key) => PAGE.test(key)).map((key) => [key, whole(read(key))]));

/** Each counter, summed over every page and visit. */
export function totals() {
  const sums = counters();
  for (const source of Object.values(everyPage()).flatMap((record) => [record, ...Object.values(record.visits)])) {
    for (const name of COUNTERS) {
      for (const [stored, times] of Object.entries(source[name])) {
        const key = RENAMED[stored] ?? stored;
        sums[name][key] = (sums[name][key] ?? 0) + times;
      }
    }
  }
  return sums;
}

function merged(one, other) {
  if (Array.isArray(one) && Array.isArray(other)) return [...new Set([...one, ...other])];
  if (typeof one === "number" && typeof other === "number") return Math.max(one, other);
  if (one?.constructor !== Object || other?.constructor !== Object) return one ?? other;
  return Object.fromEntries(Object.keys({ ...one, ...other }).map((key) => [key, merged(one[key], other[key])]));
}

export const exported = () => ({ poda: "progress", format: data.format, pages: everyPage() });

/** Whether it is a file of ours. Nothing here is lost, and importing it again changes nothing. */
export function takeOver(file) {
  if (file?.poda !== "progress" || !(file.format <= data.format)) return false;
  for (const [key, stored] of Object.entries(file.pages ?? {}).filter(([name]) => PAGE.test(name))) {
    const own = whole(read(key));
    write(key, { ...merged(own, whole(stored)), mock: own.mock });
  }
  dispatchEvent(new Event("progress"));
  return true;
}

export function forget() {
  for (const key of Object.keys(everyPage())) remove(key);
  dispatchEvent(new Event("progress"));
}

addEventListener("storage", ({ key }) => (key === null || PAGE.test(key)) && dispatchEvent(new Event("progress")));
