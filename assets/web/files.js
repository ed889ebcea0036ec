// Files that the user drops or picks: reads them with their folders, and tells what each one is.

/** @typedef {"script" | "input" | "trace"} Kind what can be run */
/** @typedef {Map<string, Uint8Array>} Files by path */

const MAX_TOTAL_BYTES = 256 << 20;
const MAX_FILES = 5000;
const MAX_EDITED_BYTES = 1 << 20;
const SAMPLE_BYTES = 4096;
const ART_NAME = /\.(png|gif|bmp|spd|sc2|kla|koa|bin|tmj|json|ase|aseprite)$/i;
const CARTRIDGE_NAME = /\.(rom|mx1|sms|sg|col|a26|prg)$/i;
const LOOKS_LIKE_LUA =
  /^\s*(--|local\s|function\s|print\s*\()|\bwait_(frame|line|irq)\s*\(|\bsprite\[\w+\]\s*[=.]/;

/** The program tells a file's kind by its name. */
const NAMES = {
  script: { fits: /\.lua$/i, ending: ".lua" },
  trace: { fits: /\.trace(\.gz)?$/i, ending: ".trace" },
  input: { fits: /(?<!\.lua|\.trace|\.trace\.gz)$/i, ending: ".txt" },
};

/** @param {string} path */
export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {string} path with its last slash */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path */
export const isCartridge = (path) => CARTRIDGE_NAME.test(path);

/** @param {Uint8Array} bytes */
const sampleOf = (bytes) => new TextDecoder().decode(bytes.subarray(0, SAMPLE_BYTES));

/**
 * @param {FileSystemEntry} entry
 * @param {[string, File][]} found
 */
async function walk(entry, found) {
  if (found.length > MAX_FILES) return;
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);

    found.push([entry.fullPath.slice(1), await new Promise(file.file.bind(file))]);
    return;
  }

  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();

  // A folder's entries come in batches, and the last is empty.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise(reader.readEntries.bind(reader));

    if (!batch.length) return;
    for (const child of batch) if (!child.name.startsWith(".")) await walk(child, found);
  }
}

/**
 * @param {[string, File][]} found
 * @returns {Promise<Files>}
 */
async function read(found) {
  /** @type {Files} */
  const files = new Map();

  if (found.length > MAX_FILES) throw new Error(`Nothing was opened: the limit is 5,000 files.`);
  if (found.reduce((sum, [, file]) => sum + file.size, 0) > MAX_TOTAL_BYTES)
    throw new Error("Nothing was opened: the limit is 256 MiB in all.");
  for (const [path, file] of found) files.set(path, new Uint8Array(await file.arrayBuffer()));
  return files;
}

/**
 * @param {FileList} picked
 * @returns {Promise<Files>}
 */
export function readPicked(picked) {
  const visible = [...picked].filter((file) => !file.webkitRelativePath.includes("/."));

  return read(visible.map((file) => [file.webkitRelativePath || file.name, file]));
}

/**
 * @param {DataTransfer} transfer
 * @returns {Promise<Files>}
 */
export async function readDropped(transfer) {
  /** @type {[string, File][]} */
  const found = [];
  // The items are gone once the event's handler has returned.
  const items = [...transfer.items].map((item) => ({
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));

  for (const { entry, file } of items) {
    if (entry?.isDirectory) await walk(entry, found);
    else if (file) found.push([file.name, file]);
  }
  return read(found);
}

/**
 * Null for art, maps and whatever else cannot be run.
 * @param {string} path
 * @param {Uint8Array} bytes
 * @returns {Kind | null}
 */
export function kindOf(path, bytes) {
  const sample = sampleOf(bytes);
  const isGzip = bytes[0] === 0x1f && bytes[1] === 0x8b;
  const isUtf16 = bytes[0] + bytes[1] === 0xff + 0xfe;
  const code = sample.replace(/^(\s*--(\[(=*)\[[^]*?\]\3\]|.*))*/, "");

  if (isGzip || /^(\s*#.*\n)*\s*spritechip trace\b/.test(sample)) return "trace";
  if (ART_NAME.test(path) || (sample.includes("\0") && !isUtf16)) return null;
  if (/^\s*(<|return\s*{[^{]*tiledversion)/.test(code)) return null;
  if (/^\s*[\d{]/.test(sample)) return "input";
  if (NAMES.script.fits.test(path) || LOOKS_LIKE_LUA.test(sample)) return "script";
  return NAMES.trace.fits.test(path) ? "trace" : "input";
}

/**
 * @param {string} path
 * @param {Kind} kind
 * @returns {string} a path that the program takes for that kind
 */
export function pathFor(path, kind) {
  return NAMES[kind].fits.test(path) ? path : path + NAMES[kind].ending;
}

/**
 * Null unless the bytes are text that the editor can hold.
 * @param {Uint8Array} bytes
 * @returns {string | null}
 */
export function editableText(bytes) {
  if (bytes.length > MAX_EDITED_BYTES || bytes.includes(0)) return null;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/**
 * Whether a script loads the file at `path` as a module.
 * @param {string} script
 * @param {string} path
 */
export function requires(script, path) {
  return [...script.matchAll(/\brequire\s*\(?\s*["']([^"']+)/g)].some(([, name]) =>
    `/${path}`.endsWith(`/${name.replaceAll(".", "/")}.lua`),
  );
}

/**
 * A file of answers may also look like a judge input of lists. Its name then tells them apart.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
export function isAnswers(path, bytes) {
  return (
    /^\s*Case #/.test(sampleOf(bytes)) ||
    (/answer|expected|output|\.(ans|out)$/i.test(baseName(path)) &&
      /^[\s\d,{}]*$/.test(sampleOf(bytes)))
  );
}

/**
 * The file to run, of several that belong together. A script comes before a trace, and a trace
 * before a judge input. A module and a file of answers come last.
 * @param {Files} files
 * @returns {string | undefined}
 */
export function mainOf(files) {
  const runnable = [...files]
    .map(([path, bytes]) => ({ path, bytes, kind: kindOf(path, bytes) }))
    .filter(({ kind }) => kind);
  const scripts = runnable
    .filter(({ kind }) => kind === "script")
    .map(({ bytes }) => editableText(bytes) ?? "")
    .join("\n");
  const ranked = runnable.map(({ path, bytes, kind }) => ({
    path,
    rank: [
      Number(kind === "input" ? isAnswers(path, bytes) : requires(scripts, path)),
      ["script", "trace", "input"].indexOf(kind ?? ""),
      Number(baseName(path) !== "main.lua"),
      path.split("/").length,
      -bytes.length,
    ],
  }));

  ranked.sort((a, b) => a.rank.map((value, i) => value - b.rank[i]).find(Boolean) ?? 0);
  return ranked[0]?.path;
}
