// The server draws every view and decides every mark. This script sends forms, swaps views and keeps keys in order.

const banner = document.querySelector("#banner");
const status = document.querySelector("#status");
const main = () => document.querySelector("main");
const isText = (element) => element?.matches("textarea, input:not([type=checkbox], [type=hidden])");
const isEdited = (element) => isText(element) && element.value !== element.defaultValue;

// One thing at a time, so that a key pressed before the next exam is on screen still goes to that exam.
let queue = Promise.resolve();
let tasks = 0;
let failures = 0;
let formsWaiting = 0;
let isSwapping = false;
let pointerUp = Promise.resolve();
let unshown = null;
const opened = new Map();

class Refusal extends Error {}

function enqueue(task) {
  tasks++;
  queue = queue.then(task).catch(reportError).finally(() => tasks--);
}

/** After a failure, keys and clicks already made were meant for a page that never came. */
function unlessFailed(task) {
  const before = failures;
  enqueue(() => failures === before && task());
}

function fail(error, ...around) {
  failures++;
  const [before = "", after = ""] = around;
  banner.textContent = `${before} ${error instanceof Refusal ? error.message : banner.dataset.offline} ${after}`;
  banner.hidden = false;
  status.value = "";
}

async function load(url, options) {
  const response = await fetch(url, options);
  const text = await response.text();
  if (!response.ok) throw new Refusal(text, { cause: response.status });
  return { url: response.url, page: new DOMParser().parseFromString(text, "text/html") };
}

function swap(page) {
  isSwapping = true;
  document.title = page.title;
  main().replaceWith(page.querySelector("main"));
  for (const details of main().querySelectorAll("details")) details.open = opened.get(details.id) ?? details.open;
  isSwapping = false;
}

/** The same view, as it now is, with the scroll, the focus and unsent text where they were. */
function refresh(page, sent) {
  const focused = document.activeElement;
  const scrolled = [main(), ...main().querySelectorAll(".column")].map((each) => [each.id, each.scrollTop]);
  const unsent = [...main().querySelectorAll("[id]")].filter((each) => isEdited(each) && sent.get(each.id) !== each.value);
  const selection = isText(focused) && [focused.selectionStart, focused.selectionEnd];
  swap(page);
  for (const field of unsent) document.getElementById(field.id)?.replaceWith(field);
  const again = document.getElementById(focused.id);
  again?.focus({ preventScroll: true });
  if (again && selection) again.setSelectionRange(...selection);
  for (const [id, top] of scrolled) (document.getElementById(id) ?? main()).scrollTop = top;
}

async function visit(url, isNew = true) {
  try {
    const loaded = await load(url);
    unshown = null;
    if (isNew) history.pushState(null, "", loaded.url);
    document.activeElement.blur();
    swap(loaded.page);
    banner.hidden = true;
    status.value = "";
  } catch (error) {
    fail(error);
  }
}

/** What a form holds now, which may have left the screen by the time that it is sent. */
function filled(form, button) {
  const fields = [...form.elements].filter(isText);
  const texts = new Map(fields.map((each) => [each.id, each.value]));
  return { url: location.href, body: new URLSearchParams(new FormData(form, button)), texts };
}

/** A view is shown only once no form waits, since it would undo on screen what those hold. */
function catchUp() {
  if (unshown) refresh(unshown.page, unshown.texts);
  unshown = null;
}

async function send({ url, body, texts }) {
  status.value = status.dataset.saving;
  body.set("seen", main().dataset.seen);
  try {
    const { page } = await load(url, { method: "POST", body });
    banner.hidden = true;
    await pointerUp;
    main().dataset.seen = page.querySelector("main").dataset.seen;
    unshown = url === location.href && { page, texts: new Map([...(unshown?.texts ?? []), ...texts]) };
    if (!formsWaiting) catchUp();
    status.value = formsWaiting ? status.dataset.saving : status.dataset.saved;
  } catch (error) {
    catchUp();
    if (error.cause === 409) await visit(location.href, false);
    else for (const id of texts.keys()) document.getElementById(id)?.setAttribute("aria-invalid", "true");
    const typed = error.cause === 400 ? "" : [...texts.values()].filter(Boolean).join(" · ");
    fail(error, banner.dataset.unsaved, typed && `${banner.dataset.typed} «${typed}»`);
  }
}

/** A form that waited behind a failure is not sent, since it might overwrite what the person has not seen. */
function submit(form, button) {
  const request = filled(form, button);
  const before = failures;
  formsWaiting++;
  enqueue(() => {
    formsWaiting--;
    if (failures === before) return send(request);
    const typed = [...request.texts.values()].filter(Boolean).join(" · ");
    if (typed) banner.append(` ${banner.dataset.typed} «${typed}»`);
  });
}

function search(form) {
  const url = new URL(form.action);
  url.searchParams.set("q", form.elements.q.value);
  form.reset();
  form.elements.q.blur();
  unlessFailed(() => visit(url));
}

/** As if the key had been pressed now. */
function press(key) {
  const field = document.activeElement;
  if (isText(field)) return key.length === 1 ? document.execCommand("insertText", false, key) : key === "Enter" && enter(field);
  const target = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (target?.matches("a")) return visit(target.href);
  if (target?.matches("button")) return send(filled(target.form, target));
  if (target?.matches("summary")) return target.click();
  if (target) select(target);
}

function select(field) {
  field.focus();
  field.select();
}

/** Enter saves a field. In a column of them, it goes on to the next. */
function enter(field) {
  const series = [...document.querySelectorAll(".series .number")];
  const next = series.includes(field) && series[series.indexOf(field) + 1];
  if (next) return select(next);
  if ("auto" in field.form.dataset) return field.blur();
  field.form.requestSubmit();
  if (field.form.checkValidity()) field.blur();
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || target.matches("select")) return;
  if (key === "Escape") {
    target.blur();
    document.querySelector(".zoomed")?.classList.remove("zoomed");
  } else if (isText(target)) {
    if (key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    enter(target);
  } else if (/^(.|Enter|Backspace|Arrow.*)$/.test(key)) {
    const isOwn = key === " " ? !tasks : key === "Enter" && target.matches("a, button, summary");
    const scrolls = key.startsWith("Arrow") && !document.querySelector(".part, .doubts");
    if (isOwn || scrolls) return;
    event.preventDefault();
    if (!event.repeat) unlessFailed(() => press(key));
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.method === "get") search(event.target);
  else submit(event.target, event.submitter);
});

// A field that outlives a swap loses the browser's own `change`, so text is sent when it is left.
document.addEventListener("focusout", ({ target }) => {
  if (!isSwapping && isEdited(target) && "auto" in target.form.dataset) submit(target.form);
});

document.addEventListener("change", ({ target }) => {
  if (!isText(target) && "auto" in target.form.dataset) submit(target.form);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a:not([target])");
  // Enter would press again a button that the mouse left in focus.
  if (event.detail && event.target.closest("button, summary")) document.activeElement.blur();
  event.target.closest("svg")?.classList.toggle("zoomed");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  unlessFailed(() => visit(link.href));
});

// A swap between the press and the release of a button would swallow the click.
document.addEventListener("pointerdown", (event) => {
  if (event.button || event.target.closest("select")) return;
  pointerUp = new Promise((resolve) => {
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, () => setTimeout(resolve), { once: true });
  });
});

document.addEventListener("toggle", ({ target }) => opened.set(target.id, target.open), true);
addEventListener("popstate", () => enqueue(() => visit(location.href, false)));
addEventListener("beforeunload", (event) => {
  const isSaving = formsWaiting || status.value === status.dataset.saving;
  if (isSaving || [...main().querySelectorAll("[id]")].some(isEdited)) event.preventDefault();
});
