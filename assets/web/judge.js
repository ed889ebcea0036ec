// A worker that judges one input, so that the page stays alive however long that takes.
importScripts("spritechip.js");

onmessage = async (/** @type {MessageEvent<{name: string, bytes: Uint8Array}>} */ { data }) => {
  const { FOLDER, startProgram } = await import("./program.js");

  await startProgram({
    arguments: ["judge", "--", data.name],
    files: new Map([[`${FOLDER}/${data.name}`, data.bytes]]),
    print: (line, isError) => postMessage({ line, isError }),
    exited: (status) => postMessage({ status }),
  });
};
