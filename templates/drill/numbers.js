// Numbers as students type them.

/** NaN if it is none. */
export function parse(text) {
  const typed = text.toLowerCase().replace(/\s/g, "").replace(/[−–]/, "-").replace(",", ".");
  if (/^[+-]?(∞|oo|i|inf\w*)$/.test(typed)) return typed[0] === "-" ? -Infinity : Infinity;
  const quotient = typed.match(/^([+-]?\d+)\/(0*[1-9]\d*)$/);
  if (quotient) return quotient[1] / quotient[2];
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : Number.NaN;
}

/** `right` is as JSON holds it. */
export function isClose(given, right, tolerance = 0) {
  const number = typeof right === "number" ? right : parse(right);
  return given === number || Math.abs(given - number) < tolerance + 1e-9;
}

/** As Python writes a step's answer. */
export const written = (number) => (Number.isFinite(number) ? String(number) : number < 0 ? "-inf" : "+inf");
