// Where a review leads on to: the lesson about a mistake, and practice.

/** @import { Review } from "./review.js" */
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** How many of a player's costliest turns a review opens on. */
export const TURNS_SHOWN = 3;

/** @param {Review} review @param {string | null | undefined} kind */
export function lessonLink({ board: { game } }, kind, isTitled = true) {
  if (!kind) return nothing;
  const name = t(`${game}.mistake.${kind}`);
  const label = isTitled ? t("page.review.lesson", { kind: name }) : name;
  return html`<a class="lesson-link" href="#/tactics/${game}/${kind}">${label}</a>`;
}

/** @param {Review} review */
export async function openPractice(review) {
  location.hash = `${await review.address()}/${review.seat}`;
}
