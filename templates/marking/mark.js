// The server draws every view and decides every mark. This script sends forms, swaps views and keeps keys in order.

const banner = document.querySelector("#banner");
const status = document.querySelector("#status");
const main = () => document.querySelector("main");
const isText = (element) => element?.matches("textarea, input:not([type=checkbox], [type=hidden])");
const isEdited = (element) => isText(element) && element.value !== element.defaultValue;

// The server refuses to replace what a tab has neither shown nor written itself, so it must know the tab.
const tab = crypto.randomUUID();

// One thing at a time, so that a key pressed before the next exam is on screen still goes to that exam.
let queue = Promise.resolve();
let tasks = 0;
let keysWaiting = 0;
let failures = 0;
let formsWaiting = 0;
let isSwapping = false;
let pointerUp = Promise.resolve();
let unshown = null;
const opened = new Map();
const warnings = new Map();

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

/** A warning stays until the same thing succeeds, or the person dismisses it. */
function fail(about, error, before = "", after = "") {
  failures++;
  dismiss(about);
  const [warning, button] = ["span", "button"].map((tag) => document.createElement(tag));
  button.textContent = banner.dataset.dismiss ?? "×";
  button.addEventListener("click", () => dismiss(about));
  warning.append(`${before} ${error instanceof Refusal ? error.message : banner.dataset.offline} ${after}`, button);
  warnings.set(about, warning);
  banner.append(warning);
  banner.hidden = false;
  status.value = "";
}

function dismiss(about) {
  warnings.get(about)?.remove();
  warnings.delete(about);
  banner.hidden = !warnings.size;
}

async function load(url, options) {
  const response = await fetch(url, { ...options, headers: { "Poda-Window": `${innerWidth}x${innerHeight}` } });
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
  document.dispatchEvent(new Event("shown"));
}

/** A field that is being typed in is never changed under the person's hands. It remembers how old its view is. */
function keep(field, seen) {
  const fresh = document.getElementById(field.id);
  if (!fresh) return;
  field.dataset.seen ??= seen;
  field.dataset.fresh = fresh.defaultValue;
  fresh.replaceWith(field);
}

function release(field) {
  if (field.dataset.fresh !== undefined) field.value = field.defaultValue = field.dataset.fresh;
  delete field.dataset.seen;
  delete field.dataset.fresh;
}

/** The same view, as it now is, with the scroll, the focus and unsent text where they were. */
function refresh(page, sent) {
  const { activeElement: focused } = document;
  const { seen } = main().dataset;
  const scrolled = [main(), ...main().querySelectorAll(".column")].map((each) => [each.id, each.scrollTop]);
  const inUse = (each) => isEdited(each) || (each === focused && isText(each));
  const kept = [...main().querySelectorAll("[id]")].filter((each) => inUse(each) && sent.get(each.id) !== each.value);
  const selection = isText(focused) && [focused.selectionStart, focused.selectionEnd];
  swap(page);
  for (const field of kept) keep(field, seen);
  const again = document.getElementById(focused.id);
  again?.focus({ preventScroll: true });
  if (again && selection) again.setSelectionRange(...selection);
  for (const [id, top] of scrolled) (document.getElementById(id) ?? main()).scrollTop = top;
}

async function visit(url, isNew = true) {
  try {
    const loaded = await load(url);
    unshown = null;
    document.activeElement.blur();
    if (isNew) history.pushState(null, "", loaded.url);
    swap(loaded.page);
    dismiss("visit");
    status.value = "";
  } catch (error) {
    fail("visit", error);
  }
}

/** What a form holds now, and what its author has seen. It may have left the screen by the time that it is sent. */
function filled(form, button) {
  const fields = [...form.elements].filter(isText);
  const body = new URLSearchParams(new FormData(form, button));
  const about = [location.href, ...[...form.querySelectorAll("[type=hidden]")].map((each) => each.value)].join(" ");
  body.set("seen", Math.min(main().dataset.seen, ...fields.map((each) => each.dataset.seen ?? Infinity)));
  body.set("tab", tab);
  const label = fields[0]?.getAttribute("aria-label") ?? button?.ariaLabel ?? button?.lastChild?.textContent;
  const place = [document.title.replace(/ · [^·]*$/, ""), label?.trim()].filter(Boolean).join(" · ");
  return { url: location.href, body, about, place, texts: new Map(fields.map((each) => [each.id, each.value])) };
}

/** A view is shown only once no form waits, since it would undo on screen what those hold. */
function catchUp() {
  if (unshown?.page && !formsWaiting) {
    refresh(unshown.page, unshown.texts);
    unshown = null;
  }
}

function arrived(page, { url, texts }) {
  const notice = unshown?.page?.querySelector("#moved");
  if (notice && !page.querySelector("#moved")) page.querySelector("main").prepend(notice);
  unshown = url === location.href ? { page, texts: new Map([...(unshown?.texts ?? []), ...texts]) } : unshown;
}

async function send(request) {
  status.value = status.dataset.saving;
  try {
    const { page } = await load(request.url, { method: "POST", body: request.body });
    dismiss(request.about);
    await pointerUp;
    arrived(page, request);
    status.value = formsWaiting ? status.dataset.saving : status.dataset.saved;
  } catch (error) {
    await refused(request, error);
  }
  catchUp();
}

async function refused(request, error) {
  const typed = error.cause === 400 ? "" : [...request.texts.values()].filter(Boolean).join(" · ");
  const after = `[${request.place}] ${typed && `${banner.dataset.typed} «${typed}»`}`;
  if (error.cause === 409) await load(request.url).then(({ page }) => arrived(page, request), reportError);
  else for (const id of request.texts.keys()) document.getElementById(id)?.setAttribute("aria-invalid", "true");
  fail(request.about, error, banner.dataset.unsaved, after);
}

/** A screen of tiles takes no more keys once it is sent, and its answer is the next view. */
async function sendOnward(request) {
  status.value = status.dataset.saving;
  try {
    const { url, page } = await load(request.url, { method: "POST", body: request.body });
    dismiss(request.about);
    history.replaceState(null, "", url);
    swap(page);
    status.value = status.dataset.saved;
  } catch (error) {
    if (error.cause === 409) await load(request.url).then(({ page }) => swap(page), reportError);
    fail(request.about, error, banner.dataset.unsaved);
    main().inert = false;
  }
}

function submit(form, button) {
  if ("onward" in form.dataset) {
    const request = { ...filled(form, button), about: "screen" };
    main().inert = true;
    return enqueue(() => sendOnward(request));
  }
  const request = filled(form, button);
  formsWaiting++;
  enqueue(() => {
    formsWaiting--;
    return send(request);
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
  if (key === "Escape") return leave();
  if (isText(field)) return type(field, key);
  const target = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (target?.matches("a")) return visit(target.href);
  if (target?.matches("#undo")) return document.querySelector("#tiles") ? null : target.click();
  if (target?.matches("button")) return send(filled(target.form, target));
  if (target?.matches("summary")) return target.click();
  if (target) select(target);
}

function type(field, key) {
  if (key === "Backspace") return document.execCommand("delete");
  if (key === "Enter" && !field.matches("textarea")) return enter(field);
  if (key === "Enter" || key.length === 1) document.execCommand("insertText", false, key === "Enter" ? "\n" : key);
}

function leave() {
  document.activeElement.blur();
  document.querySelector(".zoomed")?.classList.remove("zoomed");
}

/** Typing replaces a number, and adds to a comment. */
function select(field) {
  field.focus();
  field.setSelectionRange(field.matches("textarea") ? field.value.length : 0, field.value.length);
}

/** Enter saves a field of one line. In a column of them, it goes on to the next. */
function enter(field) {
  const series = [...document.querySelectorAll(".series :is(.number, .comb)")];
  const next = series.includes(field) && series[series.indexOf(field) + 1];
  if (next) return select(next);
  if ("auto" in field.form.dataset) return field.blur();
  const points = field.form.querySelector(".number");
  if (points && points !== field && !points.value) return select(points);
  field.form.requestSubmit();
  if (field.form.checkValidity()) field.blur();
}

function queueKey(key) {
  keysWaiting++;
  unlessFailed(() => press(key));
  enqueue(() => keysWaiting--);
}

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (key === "Enter" && (event.ctrlKey || event.metaKey) && target.matches("textarea")) return leave();
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || target.matches("select")) return;
  if (key === "Escape") {
    if (keysWaiting && !isText(target)) queueKey(key);
    else leave();
  } else if (isText(target)) {
    if (key !== "Enter" || target.matches("textarea")) return;
    event.preventDefault();
    enter(target);
  } else if (/^(.|Enter|Backspace|Arrow.*)$/.test(key)) {
    const isOwn = key === " " ? !tasks : key === "Enter" && target.matches("a, button, summary");
    const scrolls = key.startsWith("Arrow") && !document.querySelector(".part, .disagreements .bar");
    if (isOwn || scrolls) return;
    event.preventDefault();
    if (!event.repeat) queueKey(key);
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.method === "get") search(event.target);
  else submit(event.target, event.submitter);
});

// A field that outlives a swap loses the browser's own `change`, so text is sent when it is left.
document.addEventListener("focusout", ({ target }) => {
  if (isSwapping || !isText(target) || target.closest("#tiles")) return;
  if (!isEdited(target)) release(target);
  else if ("auto" in target.form.dataset) submit(target.form);
});

document.addEventListener("change", ({ target }) => {
  if (!isText(target) && "auto" in target.form.dataset) submit(target.form);
});

document.addEventListener("click", (event) => {
  const link = event.target.closest("a:not([target])");
  // The second click of a double click would land on whatever the first one brought.
  if (event.detail > 1 && event.target.closest("form button")) event.preventDefault();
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
