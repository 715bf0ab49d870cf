// Frames, which Python laid out, as SVG.

const LEVEL = " level";

/** The markup, and where each node stands. `classes` are by node; rows' labels come last, to be moved as one. */
export function picture(body, frame, scale, classes = {}) {
  const [width, height, drawings, across, down] = body.frames[frame];
  const [groups, levels, spots] = [[], [], new Map()];
  let [x, y, gutter] = [0, 0, ""];
  drawings.forEach((drawing, index) => {
    const [key, ...parts] = body.drawings[drawing];
    [x, y] = [x + across[index], y + down[index]];
    spots.set(key, [x, y]);
    const shapes = parts.map((shape) => body.shapes[shape] ?? shape).join("");
    const marks = Object.hasOwn(classes, key) ? classes[key] : "";
    if (key === LEVEL) gutter ||= `<rect class="gutter" x="-4" width="${2 * x + 3}" height="${height}"/>`;
    (key === LEVEL ? levels : groups).push(`<g transform="translate(${x} ${y})" ${marks}>${shapes}</g>`);
  });
  const content = `${groups.join("")}<g class="levels">${gutter}${levels.join("")}</g>`;
  const size = `viewBox="0 0 ${width} ${height}" width="${width * scale}" height="${height * scale}"`;
  return { svg: `<svg ${size} aria-hidden="true">${content}</svg>`, spots };
}

/** Fills each place for a small figure, as large as `scale` while it stays within `widest` pixels. */
export function fillFigures(holder, body, scale, widest) {
  for (const slot of holder.querySelectorAll("[data-frame]")) {
    const { frame } = slot.dataset;
    slot.innerHTML = picture(body, frame, Math.min(scale, Math.max(1, widest / body.frames[frame][0]))).svg;
  }
}
