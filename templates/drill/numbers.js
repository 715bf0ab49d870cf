// Numbers as students type them.

/** NaN if it is none. A space between digits is only that of a mixed number, as in 6 1/2. */
export function parse(text) {
  const typed = text.toLowerCase().trim().replace(/[−–]/, "-").replace(/\s*([-+/,.])\s*/g, "$1").replace(",", ".");
  if (/^[+-]?(∞|oo|i|inf\w*)$/.test(typed)) return typed[0] === "-" ? -Infinity : Infinity;
  const [, sign, whole = 0, above, below] = typed.match(/^([+-]?)(?:(\d+)\s+)?(\d+)\/(0*[1-9]\d*)$/) ?? [];
  if (below) return (sign === "-" ? -1 : 1) * ((whole * below + Number(above)) / below);
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(typed) ? Number(typed) : Number.NaN;
}

/** `right` is as JSON holds it. */
export function isClose(given, right, tolerance = 0) {
  const number = typeof right === "number" ? right : parse(right);
  return given === number || Math.abs(given - number) < tolerance + 1e-9;
}

/** As Python writes a step's answer. */
export const written = (number) => (Number.isFinite(number) ? String(number) : number < 0 ? "-inf" : "+inf");

/** Whether the text is the right number with its decimals cut or rounded. */
export function isApproximation(text, right) {
  const [given, number] = [parse(text), parse(String(right))];
  const decimals = text.match(/[.,]\s*(\d+)/)?.[1].length;
  return Boolean(decimals) && !isClose(given, number) && Math.abs(given - number) < 10 ** -decimals && !Number.isInteger(number * 1e6);
}
