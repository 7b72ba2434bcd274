// The engine's `.data` files come gzipped. The service worker saves them unpacked, since only then
// does a browser keep the code that it has compiled from them, which halves the next start.

const MARK = "X-Unpacked";
const TYPES = { ".mjs.data": "text/javascript", ".wasm.data": "application/wasm" };

/** @param {string} name */
export const isGzipped = (name) => name.endsWith(".data");

/** @param {Response} file */
export const isUnpacked = (file) => file.headers.has(MARK);

/** @param {string} name @param {Blob} file */
export function unpack(name, file) {
  const [, type = ""] = Object.entries(TYPES).find(([ending]) => name.endsWith(ending)) ?? [];
  const content = file.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(content, { headers: { "Content-Type": type, [MARK]: "true" } });
}
