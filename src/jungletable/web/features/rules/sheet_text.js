// The teaching sheet as plain text, to paste into a message.

import { capitalised, markerOf } from "../../ui/picture/paint.js";
import { openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";

/** @param {Element} element */
const wordsOf = (element) => (element.textContent ?? "").replace(/\s+/g, " ").trim();

/** @param {Element} part */
function lineOf(part) {
  if (part.matches("h2")) return `\n■ ${wordsOf(part)}`;
  if (part.matches("tr")) return [...part.children].map(wordsOf).join(" | ");
  if (part.matches(".note")) return `\n${wordsOf(part)}`;
  const name = part.matches(".legend li") && part.querySelector("b");
  if (name) {
    const effect = wordsOf(part).slice(wordsOf(name).length).trim();
    return `• ${t("page.study.named", { name: capitalised(wordsOf(name)), effect })}`;
  }
  return part.matches("li") ? `${markerOf(part)} ${wordsOf(part)}` : wordsOf(part);
}

/** Figures are left out, with their captions. @param {Element} paper */
const sheetText = (paper) =>
  [...paper.querySelectorAll("h2, p, li, tr")]
    .filter((part) => !part.closest("figure"))
    .map(lineOf)
    .join("\n");

/** Says whether it worked. A page without HTTPS has no clipboard, so there the text is shown.
 * @param {Element} paper */
export async function copySheet(paper) {
  const text = sheetText(paper);
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const title = t("page.study.copy_sheet");
    openDialog(() => ({
      title,
      body: html`<p>${t("page.study.copy_by_hand")}</p>
        <textarea class="to-copy" readonly aria-label=${title} .value=${text}></textarea>`,
    }));
    /** @type {HTMLTextAreaElement} */ (document.querySelector(".to-copy")).select();
    return false;
  }
}
