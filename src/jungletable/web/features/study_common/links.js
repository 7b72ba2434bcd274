// Records packed into a link.

import { toBytes, toLetters } from "../../client/base64url.js";
import { t } from "../../ui/text/messages.js";

/** @param {string} text */
export async function pack(text) {
  const squeezed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  return toLetters(new Uint8Array(await new Response(squeezed).arrayBuffer()));
}

/** @param {string} packed @param {number} maxBytes */
export async function unpack(packed, maxBytes) {
  try {
    const bytes = new Blob([toBytes(packed)]).stream();
    let size = 0;
    const limit = new TransformStream({
      transform(chunk, onward) {
        size += chunk.length;
        if (size > maxBytes) onward.error();
        else onward.enqueue(chunk);
      },
    });
    const opened = bytes.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit);
    return await new Response(opened).text();
  } catch {
    throw new Error(t("page.study.bad_link"));
  }
}

/** @param {"analysis" | "review" | "edit"} screen @param {string} text a record or a position */
export async function openIn(screen, text) {
  location.hash = `#/${screen}/${await pack(text)}`;
}
