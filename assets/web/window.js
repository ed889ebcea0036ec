// The program's window, on a canvas. One program serves until it exits, and the next opening starts another.
import { markFault } from "./editor.js";
import { offer, say } from "./output.js";
import { FOLDER, startProgram } from "./program.js";

const TRACE_NAME = "recording.trace.gz";
const screen = /** @type {HTMLElement} */ (document.getElementById("screen"));
const recordButton = /** @type {HTMLElement} */ (document.getElementById("record"));

/** @type {Map<string, Uint8Array>} */
const files = new Map();

/** @type {{program: Promise<import("./program.js").Program>, ended: Promise<void>, records: boolean} | null} */
let running = null;
let shownName = "";
let wantsDownload = false;

/**
 * @param {string} line
 * @param {boolean} isError
 */
export function print(line, isError) {
  say(line, isError ? "error" : "");
  if (isError) markFault(line);
}

/**
 * @param {string} name
 * @param {Uint8Array} bytes
 */
function saved(name, bytes) {
  offer(name, bytes, wantsDownload || (name === TRACE_NAME && Boolean(running?.records)));
  wantsDownload = false;
}

/** @returns {HTMLCanvasElement} */
function newCanvas() {
  const canvas = Object.assign(document.createElement("canvas"), { id: "canvas", tabIndex: 0 });

  canvas.setAttribute("aria-label", "The chip's window");
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onpointerdown = () => canvas.focus();
  canvas.onkeydown = (event) => {
    wantsDownload ||=
      event.key === "F9" || event.key === "F12" || (event.ctrlKey && event.key === "s");
  };
  screen.replaceChildren(canvas);
  return canvas;
}

/** @param {boolean} records */
function start(records) {
  /** @type {(status: number) => void} */
  let exited = () => {};
  const ended = new Promise((resolve) => {
    exited = resolve;
  }).then(() => {
    running = null;
    recordButton.setAttribute("aria-pressed", "false");
  });
  const program = startProgram({
    arguments: ["run", ...(records ? ["--record", TRACE_NAME] : []), "--", shownName],
    files,
    print,
    saved,
    exited,
    canvas: newCanvas(),
  });

  running = { program, ended, records };
  recordButton.setAttribute("aria-pressed", String(records));
}

/**
 * @param {string} path absolute, or beside the script
 * @param {Uint8Array} bytes
 */
export async function store(path, bytes) {
  const absolute = path.startsWith("/") ? path : `${FOLDER}/${path}`;

  files.set(absolute, bytes);
  (await running?.program)?.write(absolute, bytes);
}

/**
 * @param {string} keys
 * @param {boolean} saves
 */
export async function press(keys, saves = false) {
  wantsDownload ||= saves;
  (await running?.program)?.press(keys);
}

export function focusWindow() {
  screen.querySelector("canvas")?.focus();
}

/**
 * A file that `isEdited` is reloaded, so a paused script comes back to the same line.
 * @param {string} name
 * @param {boolean} isEdited
 */
export async function show(name, isEdited = false) {
  const isReload = isEdited && name === shownName;

  shownName = name;
  if (!running) start(false);
  else if (isReload) await press("Ctrl+R");
  else (await running.program).open(name);
}

// A trace starts at power-on and is whole when the program ends, so each press starts it afresh.
export async function toggleRecording() {
  const records = !running?.records;
  const ended = running?.ended;

  if (!shownName) return;
  await press("Ctrl+Q");
  await ended;
  if (!running) start(records);
}
