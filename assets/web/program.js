// The program, compiled to WebAssembly, on a file system in memory. Scripts are beside the ROMs.

export const FOLDER = "/roms";

/**
 * @typedef {object} Options
 * @property {string[]} arguments
 * @property {Map<string, Uint8Array>} files by absolute path
 * @property {(line: string, isError: boolean) => void} print
 * @property {(status: number) => void} exited
 * @property {(name: string, bytes: Uint8Array) => void} [saved] hears of each file that it finishes
 * @property {HTMLCanvasElement} [canvas]
 */

/**
 * @typedef {object} Program
 * @property {(path: string, bytes: Uint8Array) => void} write
 * @property {(name: string) => void} open
 * @property {(keys: string) => void} press such as "Shift+F7"
 */

/**
 * @param {any} system Emscripten's FS
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function writeFile(system, path, bytes) {
  system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  system.writeFile(path, bytes);
}

/**
 * @param {any} module
 * @param {Options} options
 */
function prepare({ FS, ENV }, options) {
  const rename = FS.rename;

  // Keys typed into the editor are not the window's.
  ENV.SDL_EMSCRIPTEN_KEYBOARD_ELEMENT = "#canvas";
  for (const [path, bytes] of options.files) writeFile(FS, path, bytes);
  FS.chdir(FOLDER);
  // The program gives a file its name only once it is whole.
  FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => {
    rename(from, to);
    options.saved?.(to.slice(to.lastIndexOf("/") + 1), FS.readFile(to));
  };
}

/**
 * @param {Options} options
 * @returns {Promise<Program>}
 */
export async function startProgram(options) {
  const module = await createSpritechip({
    arguments: options.arguments,
    canvas: options.canvas,
    stdin: () => null,
    print: (/** @type {string} */ line) => options.print(line, false),
    printErr: (/** @type {string} */ line) => options.print(line, true),
    preRun: (/** @type {any} */ starting) => prepare(starting, options),
    onExit: options.exited,
    onAbort: () => options.exited(3),
  });

  // Not ccall(), which takes the sleeping main loop for its own call, and so keeps it from exiting.
  return {
    write: (path, bytes) => writeFile(module.FS, path, bytes),
    open: (name) => module._page_open(module.allocateUTF8(name)),
    press(keys) {
      const parts = keys.split("+");

      module._page_press(
        module.allocateUTF8(parts.at(-1)),
        parts.includes("Shift"),
        parts.includes("Ctrl"),
      );
    },
  };
}
