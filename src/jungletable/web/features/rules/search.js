// Finds words in the rules as they are typed: in any letter case or width, and in kana for kanji.

import { READINGS } from "./readings.js";

const PARTS = "p:not(.told), li, tr, figure";

/** One letter as it is compared: hiragana for katakana, and no voicing, as in 水場 (ば, of は).
 * @param {string} letter */
const folded = (letter) =>
  letter
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** Where a word ends that starts at this place of the text, or -1.
 * @param {string} text @param {number} at @param {string} word folded @returns {number} */
function endOf(text, at, word) {
  if (!word) return at;
  if (at === text.length) return -1;
  for (const sound of [text[at], ...(READINGS.get(text[at]) ?? [])].map(folded)) {
    const end = word.startsWith(sound) ? endOf(text, at + 1, word.slice(sound.length)) : -1;
    if (end >= 0) return end;
  }
  return -1;
}

/** @param {Element} part @param {string} word @returns {Range[]} */
function rangesIn(part, word) {
  const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
  const found = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const text = node.textContent ?? "";
    for (let at = 0; at < text.length; at++) {
      const end = endOf(text, at, word);
      if (end <= at) continue;
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, end);
      found.push(range);
    }
  }
  return found;
}

/** Leaves in sight the sections that hold every word, and in a long one only the parts with any.
 * Gives their number. @param {Element} article @param {string} query */
export function narrow(article, query) {
  const words = folded(query).split(/\s+/).filter(Boolean);
  const marks = [];
  const sections = [...article.querySelectorAll("section")];
  for (const section of sections) {
    const found = words.map((word) => rangesIn(section, word));
    const ranges = found.flat();
    /** @param {Element | null} part */
    const holds = (part) => ranges.some((range) => part?.contains(range.startContainer));
    const isWhole =
      !words.length || section.matches(".questions *") || holds(section.querySelector("h2"));
    section.hidden = found.some((one) => !one.length);
    for (const part of section.querySelectorAll(PARTS))
      part.toggleAttribute("hidden", !isWhole && !holds(part));
    marks.push(...ranges);
  }
  // eslint-disable-next-line -- where it is missing, the words are found but not marked
  CSS.highlights?.set("found", new Highlight(...marks));
  return sections.filter(({ hidden }) => !hidden).length;
}
