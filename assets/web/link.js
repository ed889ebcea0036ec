// A script in an address's fragment, which a browser never sends: deflated, and in Base64.

const PREFIX = "#script=";
const MAX_BYTES = 4 << 20;

/**
 * @param {Uint8Array} bytes
 * @param {CompressionStream | DecompressionStream} transform
 * @returns {Promise<Uint8Array>}
 */
async function through(bytes, transform) {
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_BYTES) throw new RangeError("too large");
      controller.enqueue(chunk);
    },
  });

  return new Uint8Array(
    await new Response(
      new Blob([bytes]).stream().pipeThrough(transform).pipeThrough(limit),
    ).arrayBuffer(),
  );
}

/**
 * @param {string} script
 * @returns {Promise<string>}
 */
export async function linkTo(script) {
  const packed = await through(new TextEncoder().encode(script), new CompressionStream("deflate"));
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));

  return new URL(
    PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""),
    location.href,
  ).href;
}

/**
 * Null if the fragment has no script. It throws if that is damaged or too large.
 * @param {string} fragment
 * @returns {Promise<string | null>}
 */
export async function scriptIn(fragment) {
  if (!fragment.startsWith(PREFIX)) return null;

  const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  const packed = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

  return new TextDecoder().decode(await through(packed, new DecompressionStream("deflate")));
}
