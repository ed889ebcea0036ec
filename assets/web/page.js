// Joins the editor, the window and the buttons.
import {
  FILE_NAMES,
  clearFault,
  currentTab,
  replaceText,
  showTab,
  textOf,
  withStorage,
} from "./editor.js";
import { linkTo, scriptIn } from "./link.js";
import { clearOutput, offer, say } from "./output.js";
import { focusWindow, press, print, show, store, toggleRecording } from "./window.js";

const MAX_FILE_BYTES = 256 << 20;
const MAX_EDITED_BYTES = 1 << 20;
const ART = /\.(png|gif|bmp|spd|sc2|kla|koa|bin|tmx|tmj|tsx|ase|aseprite)$/i;

/** @type {Map<string, Uint8Array>} */
const roms = new Map();

/** @type {Worker | null} */
let judging = null;

/**
 * @param {string} id
 * @returns {any}
 */
function element(id) {
  return document.getElementById(id);
}

function startAfresh() {
  judging?.terminate();
  clearOutput();
  clearFault();
}

/**
 * Prints every case's answer, and shows the first case.
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function judge(name, bytes) {
  const worker = (judging = new Worker("judge.js"));

  await store(name, bytes);
  worker.onmessage = async ({ data }) => {
    if (data.status === undefined) return print(data.line, data.isError);
    worker.terminate();
    if (data.status <= 1) await show(name);
  };
  worker.postMessage({ name, bytes });
}

/** @param {boolean} isEdited */
async function run(isEdited) {
  const tab = currentTab();
  const bytes = new TextEncoder().encode(textOf(tab));

  startAfresh();
  if (tab === "judge") return judge(FILE_NAMES.judge, bytes);
  await store(FILE_NAMES.script, bytes);
  await show(FILE_NAMES.script, isEdited);
}

/**
 * @param {"script" | "judge"} tab
 * @param {string} text
 */
async function runNew(tab, text) {
  replaceText(tab, text);
  await run(false);
}

/**
 * Null unless the bytes are text that the editor can hold. The program says what is wrong with the rest.
 * @param {Uint8Array} bytes
 * @returns {string | null}
 */
function editable(bytes) {
  try {
    return bytes.length > MAX_EDITED_BYTES || bytes.includes(0)
      ? null
      : new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
async function openFile(name, bytes) {
  const text = editable(bytes);
  const isScript = /\.lua$/i.test(name);

  if (isScript && text !== null) return runNew("script", text);
  if (isScript || /\.trace(\.gz)?$/i.test(name)) {
    startAfresh();
    return show(name);
  }
  if (text !== null) return runNew("judge", text);
  startAfresh();
  return judge(name, bytes);
}

/**
 * Every file is put beside the script. The last that is neither art nor a Tiled map is also opened.
 * @param {Iterable<File>} chosen
 */
async function openFiles(chosen) {
  /** @type {[string, Uint8Array] | null} */
  let opened = null;
  const notes = [];

  for (const file of Array.from(chosen)) {
    if (file.size > MAX_FILE_BYTES) {
      notes.push(`${file.name} is too large; the limit is 256 MiB.`);
      continue;
    }

    const bytes = new Uint8Array(await file.arrayBuffer());

    await store(file.name, bytes);
    if (
      ART.test(file.name) ||
      /^\s*return {[^{]*tiledversion/.test(new TextDecoder().decode(bytes.subarray(0, 512)))
    ) {
      notes.push(`${file.name} is now beside the script, until the page is closed.`);
    } else {
      opened = [file.name, bytes];
    }
  }
  if (opened) await openFile(...opened);
  for (const note of notes) say(note, "note");
}

async function copyLink() {
  const link = await linkTo(textOf("script"));

  try {
    await navigator.clipboard.writeText(link);
    say("The link to this script is on the clipboard.", "note");
  } catch {
    say(link);
  }
}

/** @returns {Promise<boolean>} whether the address had a script */
async function followLink() {
  const script = await scriptIn(location.hash).catch(() => {
    say("The script in this link is cut short, damaged or over 4 MiB.", "error");
    return undefined;
  });

  if (script === null) return false;
  // A reload is to bring back the user's edits, not the link.
  history.replaceState(null, "", location.pathname + location.search);
  if (script !== undefined) await runNew("script", script);
  return true;
}

async function fetchFiles() {
  const paths = (await (await fetch("files.txt")).text()).trim().split("\n");

  await Promise.all(
    paths.map(async (path) => {
      const bytes = new Uint8Array(await (await fetch(`files/${path}`)).arrayBuffer());
      const name = /^roms\/(.*)\.lua$/.exec(path)?.[1];

      await store(`/${path}`, bytes);
      if (name) roms.set(name, bytes);
    }),
  );
  for (const name of [...roms.keys()].sort()) element("roms").append(new Option(name));
}

/** @param {string} name */
async function pickRom(name) {
  await runNew("script", new TextDecoder().decode(roms.get(name)));
  focusWindow();
}

function connectButtons() {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-key]")
  )) {
    button.onclick = async () => {
      await press(button.dataset.key ?? "", "saves" in button.dataset);
      focusWindow();
    };
  }
  element("tab-script").onclick = () => showTab("script");
  element("tab-judge").onclick = () => showTab("judge");
  element("run").onclick = () => run(true).then(focusWindow);
  element("link").onclick = copyLink;
  element("download").onclick = () =>
    offer(FILE_NAMES[currentTab()], new TextEncoder().encode(textOf(currentTab())), true);
  element("open").onclick = () => element("chooser").click();
  element("chooser").onchange = () =>
    openFiles(element("chooser").files).then(() => {
      element("chooser").value = "";
    });
  element("roms").onchange = () =>
    pickRom(element("roms").value).then(() => {
      element("roms").value = "";
    });
  element("record").onclick = () => toggleRecording().then(focusWindow);
  element("full").onclick = () => element("screen").requestFullscreen().then(focusWindow);
  element("fold").onclick = () => {
    element("bench").hidden = !element("bench").hidden;
    element("fold").setAttribute("aria-pressed", String(!element("bench").hidden));
    showTab(currentTab());
  };
}

function connectPage() {
  addEventListener(
    "keydown",
    (event) => {
      if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      void run(true);
    },
    true,
  );
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    void openFiles(event.dataTransfer?.files ?? []);
  });
  addEventListener("hashchange", followLink);
  addEventListener("pagehide", () =>
    withStorage(() => sessionStorage.removeItem("spritechip.open")),
  );
  // SDL measures the canvas only when the browser's window is resized.
  new ResizeObserver(() => dispatchEvent(new Event("resize"))).observe(element("screen"));
}

const wasStuck = withStorage(() => sessionStorage.getItem("spritechip.open"));

withStorage(() => sessionStorage.setItem("spritechip.open", "yes"));
await fetchFiles();
connectButtons();
connectPage();
if (!(await followLink())) {
  if (!textOf("script")) await pickRom("bounce");
  else if (wasStuck)
    say("The page did not close by itself last time, so the script was not run.", "note");
  else await run(false);
}
