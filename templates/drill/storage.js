// The browser's localStorage. What it refuses to keep lasts in memory, and the student is told.

import { $ } from "drill/page.js";

const unsaved = new Map();

// A precaution: Chromium has been seen, rarely, to forget what a page opened as a file stored. The suspected cause is
// touching localStorage before the browser has taken note of the page, and any question that it must answer waits for that.
await navigator.storage?.persisted?.().catch(() => {});

export function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key));
  } catch {
    return null;
  }
}

export function write(key, value) {
  try {
    localStorage.setItem(key, JSON.stringify(value));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, JSON.stringify(value));
    $("unsaved").hidden = false;
  }
}

export function keys() {
  try {
    return [...new Set([...unsaved.keys(), ...Object.keys(localStorage)])];
  } catch {
    return [...unsaved.keys()];
  }
}

export function remove(key) {
  unsaved.delete(key);
  if (keys().includes(key)) localStorage.removeItem(key);
}
