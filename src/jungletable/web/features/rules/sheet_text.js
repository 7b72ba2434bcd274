// The teaching sheet as plain text, to paste into a message.

import { capitalised, markerOf } from "../../ui/picture/paint.js";
import { openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";

/** @param {Element} element */
const wordsOf = (element) => (element.textContent ?? "").replace(/\s+/g, " ").trim();

/** A name in bold is set off from what follows it. @param {Element} entry */
function entryOf(entry) {
  const bold = entry.querySelector("b");
  if (!bold) return wordsOf(entry);
  const [name, effect] = [
    capitalised(wordsOf(bold)),
    wordsOf(entry).slice(wordsOf(bold).length).trim(),
  ];
  return effect ? t("page.study.named", { name, effect }) : name;
}

/** @param {Element} part */
function lineOf(part) {
  if (part.matches("h2")) return `\n■ ${wordsOf(part)}`;
  if (part.matches("tr")) return [...part.children].map(entryOf).join(" | ");
  if (part.matches(".note")) return `\n${wordsOf(part)}`;
  if (part.matches(".legend li")) return `• ${entryOf(part)}`;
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
