// Fetches one of the build's files, however slowly it comes.

import { isUnpacked } from "./gzipped.js";

const MAX_SILENCE = 30; // seconds without a byte

/** Of all files together: on a slow line, one may have to wait for the others. */
let bytesSoFar = 0;

/** @param {string | URL} address @param {(bytes: number) => void} arrived @returns {Promise<Response>} */
export async function download(address, arrived = () => {}) {
  const stopping = new AbortController();
  // The seconds are counted, since a phone's clock runs on while its page is frozen.
  let [silence, seen] = [0, bytesSoFar];
  const watch = setInterval(() => {
    [silence, seen] = [seen === bytesSoFar ? silence + 1 : 0, bytesSoFar];
    if (silence === MAX_SILENCE) stopping.abort();
  }, 1000);
  try {
    const response = await fetch(address, { signal: stopping.signal });
    if (!response.ok) throw new Error(`${address} is missing`);
    if (isUnpacked(response)) return response;
    const counter = new TransformStream({
      transform(part, output) {
        bytesSoFar += part.length;
        output.enqueue(part);
        arrived(part.length);
      },
    });
    return new Response(await new Response(response.body?.pipeThrough(counter)).blob());
  } finally {
    clearInterval(watch);
  }
}
