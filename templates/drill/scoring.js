// The share of a field's points that a response earns: the rules of generator/model/fields.py, which tests hold it to.

import { isClose, parse } from "drill/numbers.js";

function subset({ expected, options }, given) {
  if (!expected.length) return Number(!given.length);
  const right = given.filter((each) => expected.includes(each)).length;
  const wrongOptions = Math.max(1, options.length - expected.length);
  return Math.max(0, right / expected.length - (given.length - right) / Math.min(expected.length, wrongOptions));
}

function sequence({ expected, given: fixed }, given) {
  const longest = Math.max(given.length, expected.length);
  const wrong = Array.from({ length: longest }).findIndex((_, index) => given[index] !== expected[index]);
  return wrong < 0 ? 1 : wrong > fixed ? (wrong - fixed) / (longest - fixed) : 0;
}

/** Spans are [low, high, has low, has high]. */
function union(spans) {
  const joined = [];
  for (const span of spans.toSorted((a, b) => a[0] - b[0] || b[2] - a[2])) {
    const last = joined.at(-1);
    if (!last || last[1] < span[0] || (last[1] === span[0] && !last[3] && !span[2])) joined.push([...span]);
    else if (span[1] > last[1] || (span[1] === last[1] && span[3])) [last[1], last[3]] = [span[1], span[3]];
  }
  return joined;
}

function interval({ expected, least }, given) {
  const floor = parse(String(least));
  const own = union(given.map((span) => (span[0] >= floor ? span : [floor, span[1], true, span[3]])));
  const right = union(expected.map((each) => [parse(String(each.low)), parse(String(each.high)), each.has_low, each.has_high]));
  const ends = (spans) => String(spans.map((span) => span.slice(0, 2)));
  return String(own) === String(right) ? 1 : 0.5 * (ends(own) === ends(right));
}

const cells = ({ expected, tolerance }, given) =>
  expected.filter((each, index) => isClose(given[index] ?? Number.NaN, each, tolerance)).length / expected.length;

const RULES = {
  choice: ({ expected, penalty }, given) => (given === expected ? 1 : 0 - (penalty ?? 0)),
  number: ({ expected, tolerance }, given) => Number(given === null || expected === null ? given === expected : isClose(given, expected, tolerance)),
  fraction: ({ expected }, given) => Number(isClose(given, expected)),
  numbers: cells,
  row: cells,
  subset,
  sequence,
  interval,
};

/** An undefined response is one left blank. */
export const credit = (field, response) => (response === undefined ? 0 : RULES[field.type](field, response));
