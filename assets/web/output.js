// What the program prints, and the files that it saves. All of it is shown as text.

const MAX_LINES = 1000;
const MAX_LINE_LENGTH = 100000;
const output = /** @type {HTMLElement} */ (document.getElementById("output"));

/** @type {HTMLElement[]} */
let waiting = [];

function flush() {
  output.append(...waiting.splice(0));
  while (output.childElementCount > MAX_LINES) output.firstElementChild?.remove();
  output.scrollTop = output.scrollHeight;
}

/** @param {HTMLElement} line */
function add(line) {
  if (waiting.push(line) === 1) requestAnimationFrame(flush);
  if (waiting.length > 2 * MAX_LINES) waiting = waiting.slice(-MAX_LINES);
}

/**
 * @param {string} text
 * @param {"" | "error" | "note"} kind
 */
export function say(text, kind = "") {
  add(
    Object.assign(document.createElement("div"), {
      textContent: text.slice(0, MAX_LINE_LENGTH) || " ",
      className: kind,
    }),
  );
}

/**
 * Adds a link to a file, which is downloaded at once only if the user asked for one.
 * @param {string} name
 * @param {Uint8Array} bytes
 * @param {boolean} wanted
 */
export function offer(name, bytes, wanted) {
  const link = Object.assign(document.createElement("a"), { textContent: name, download: name });
  const line = document.createElement("div");

  link.href = "#";
  link.onclick = () => {
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    setTimeout(URL.revokeObjectURL, 60000, link.href);
  };
  line.append(link);
  add(line);
  if (wanted) link.click();
}

export function clearOutput() {
  waiting = [];
  output.replaceChildren();
}
