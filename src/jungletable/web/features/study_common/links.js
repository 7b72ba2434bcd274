// Links to the study screens, and records packed into a link.

/** @import { IconName } from "../../ui/icons.js" */
import { GAMES } from "../../games/index.js";
import { icon } from "../../ui/icons.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {string} text */
export async function pack(text) {
  const squeezed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(squeezed).arrayBuffer());
  const letters = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed @param {number} maxBytes */
export async function unpack(packed, maxBytes) {
  try {
    const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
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

/** @param {string} game */
export function studyLinks(game) {
  /** @param {string} screen @param {IconName} sign @param {string} label */
  const link = (screen, sign, label) =>
    html`<a class="button" href="#/${screen}/${game}">${icon(sign)}<span>${label}</span></a>`;
  return html`
    ${link("learn", "learn", t("page.study.lessons"))}
    ${link("rules", "help", t("page.study.rules"))}
    ${link("tactics", "crown", t("page.tactics.title"))}
    ${link("puzzles", "hint", t("page.study.puzzles"))}
    ${link("analysis", "graph", t("page.study.analysis"))}
    ${link("edit", "edit", t("page.study.editor"))}
    ${link("sheet", "print", t("page.study.sheet"))}
    ${GAMES[game].pad ? link("pad", "log", t("page.study.pad")) : nothing}`;
}
