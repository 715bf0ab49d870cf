// One gesture does one thing: its echo must not land on whatever has just taken the button's place.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;
let last = { timeStamp: -Infinity };

/** Touch screens do not all count taps. */
function isEcho(click) {
  const isNear = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY) < FINGER_PX;
  return click.detail > 1 || (click.pointerType === "touch" && isNear && click.timeStamp - last.timeStamp < DOUBLE_TAP_MS);
}

function onClick(click) {
  const isRepeatable = click.target.closest("[data-repeats], input, label") && click.target === last.target;
  if (isEcho(click) && !isRepeatable) {
    click.preventDefault();
    click.stopPropagation();
  } else if (click.detail) {
    last = click;
  }
}

addEventListener("click", onClick, true);
addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
