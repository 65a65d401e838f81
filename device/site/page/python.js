// MicroPython, with the firmware on its file system.
// micropython.js and .wasm are by Damien P. George and contributors, under the MIT licence: micropython.org

import { loadMicroPython } from "./micropython.js";

const HEAP_BYTES = 8 << 20;
const STACK_WORDS = 16384;
const NEW_LINE = 10;

// It is gzipped: a line of JSON with each file's length by its path, and then the files.
async function fetchFiles() {
  const { body } = await fetch(new URL("flash.bin", import.meta.url));
  const unpacked = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  const bytes = new Uint8Array(await unpacked.arrayBuffer());
  let end = bytes.indexOf(NEW_LINE) + 1;
  const lengths = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return Object.entries(lengths).map(([path, length]) => [path, bytes.subarray(end, (end += length))]);
}

// Python can import `page`.
export async function start(page) {
  const [python, files] = await Promise.all([
    loadMicroPython({ heapsize: HEAP_BYTES, pystack: STACK_WORDS }),
    fetchFiles(),
  ]);
  python.FS.mkdir("/assets");
  for (const [path, content] of files) python.FS.writeFile(path, content);
  python.registerJsModule("page", page);
  python.runPython("import pack; pack.mount()");
  return python;
}
