// The controls for each type of field, and the response that they hold. All their state is in named inputs.

import { parse } from "drill/numbers.js";
import { element, say } from "drill/page.js";

const SPANS = 2;

const box = (name, ariaLabel) => element("input", { name, ariaLabel, autocomplete: "off", size: 5, className: "number" });
const tick = (type, name, value, innerHTML) => element("label", {}, element("input", { type, name, value }), element("span", { innerHTML }));
const none = (name, word) => tick("checkbox", `${name}.none`, "1", say(word));
const sign = (name) => element("select", { name, ariaLabel: say("sign") }, new Option("≤"), new Option("<"));

function sequence(field, name) {
  const [held, written] = [element("input", { type: "hidden", name }), element("output")];
  const chosen = () => held.value.split(" ").filter(Boolean);
  held.addEventListener("input", () => {
    written.innerHTML = chosen().map((each) => field.names[each] ?? "").join(", ");
  });
  const key = (innerHTML, changed, ariaLabel = null) => {
    const onclick = () => {
      held.value = changed().join(" ");
      held.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const button = element("button", { type: "button", innerHTML, ariaLabel, onclick });
    button.dataset.repeats = "";
    return button;
  };
  const keys = field.names.map((html, index) => key(html, () => [...chosen(), index]));
  return [held, written, ...keys, key("⌫", () => chosen().slice(0, -1), say("erase")), none(name, "no_answer")];
}

function span(name) {
  const [low, high] = [box(`${name}.low`, say("low")), box(`${name}.high`, say("high"))];
  [low.placeholder, high.placeholder] = ["−∞", "+∞"];
  return element("div", { className: "span" }, low, sign(`${name}.above`), element("i", {}, "x"), sign(`${name}.below`), high);
}

const spanNames = (field, name) => Array.from({ length: Math.max(SPANS, field.expected.length) }, (_, row) => `${name}.${row}`);

export function controls(field, name) {
  const ticks = (type) => field.names.map((html, index) => tick(type, name, index, html));
  const cells = () => field.columns.map((column) => element("label", {}, `${column} →`, box(name, null)));
  return {
    choice: () => [...ticks("radio"), ...(field.penalty ? [tick("radio", name, "", say("blank"))] : [])],
    subset: () => [...ticks("checkbox"), ...(field.may_be_none ? [none(name, "no_member")] : [])],
    sequence: () => sequence(field, name),
    number: () => [box(name, say("number")), ...(field.may_be_none ? [none(name, "no_answer")] : [])],
    fraction: () => [box(name, say("number")), element("span", { className: "small" }, say("exact"))],
    numbers: cells,
    row: cells,
    interval: () => [...spanNames(field, name).map(span), none(name, "no_value")],
  }[field.type]();
}

function spanIn(form, name) {
  const [low, high] = ["low", "high"].map((end) => form.get(`${name}.${end}`).trim());
  const ends = [parse(low || "-inf"), parse(high || "inf")];
  const isClosed = ["above", "below"].map((side, end) => form.get(`${name}.${side}`) === "≤" && Number.isFinite(ends[end]));
  return low || high ? [[...ends, ...isClosed]] : [];
}

/** Undefined if it is blank. `form` is a FormData. */
export function response(field, name, form) {
  const values = form.getAll(name).filter(Boolean);
  const options = () => values.flatMap((each) => each.split(" ")).map((index) => field.options[index]);
  if (field.columns) return values.length ? form.getAll(name).map(parse) : undefined;
  const spans = field.type === "interval" ? spanNames(field, name).flatMap((each) => spanIn(form, each)) : [];
  if (spans.length) return spans;
  if (!values.length) return form.has(`${name}.none`) ? (field.type === "number" ? null : []) : undefined;
  return { choice: () => options()[0], subset: options, sequence: options }[field.type]?.() ?? parse(values[0]);
}
