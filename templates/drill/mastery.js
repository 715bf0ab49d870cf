// What the student has mastered, by topic and by mistake, and taking it to another browser.

import { $, data, element, notify, say } from "drill/page.js";
import { exported, forget, takeOver, totals } from "drill/progress.js";

const LARGEST_FILE = 5_000_000;

function topic(kind, { tries, right, kinds }) {
  const [some, total] = [right[kind] ?? 0, tries[kind] ?? 0];
  const meter = element("meter", { max: total, value: some, ariaHidden: true });
  const first = element("td", {}, ...(total ? [meter, " ", say("of", { some, total })] : ["–"]));
  return element("tr", {}, element("th", { scope: "row" }, data.topics[kind] ?? kind), first, element("td", {}, kinds[kind] ?? 0));
}

function showMastery() {
  const sums = totals();
  const kinds = Object.keys({ ...sums.tries, ...sums.kinds });
  $("topics").tBodies[0].replaceChildren(...kinds.map((kind) => topic(kind, sums)));
  $("topics").hidden = !kinds.length;
  const tally = Object.entries(sums.tally).sort((a, b) => b[1] - a[1]);
  const name = (key) => data.mistakes[key]?.name ?? say("other");
  $("tally").replaceChildren(...tally.map(([key, times]) => element("li", {}, `${name(key)}: ${times}`)));
  $("no-mistakes").hidden = tally.length > 0 || Object.values(sums.kinds).some(Boolean);
}

function download() {
  const href = URL.createObjectURL(new Blob([JSON.stringify(exported())], { type: "application/json" }));
  element("a", { href, download: "poda-progreso.json" }).click();
}

async function upload() {
  const [file] = $("file").files;
  if (!file) return;
  const content = file.size < LARGEST_FILE && (await new Response(file).json().catch(() => null));
  notify(say(takeOver(content) ? "imported" : "foreign", { name: file.name }));
  $("file").value = "";
}

$("export").addEventListener("click", download);
$("import").addEventListener("click", () => $("file").click());
$("file").addEventListener("change", upload);
$("forget").addEventListener("click", () => confirm(say("forget")) && forget());
addEventListener("progress", showMastery);
showMastery();
