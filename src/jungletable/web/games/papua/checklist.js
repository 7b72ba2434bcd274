// The steps that lay out a cardboard game of Papua.

/** @import { SetUpStep } from "../../table/types.js" */
import { upTo } from "../../ui/geometry.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { pawnIcon } from "./board/board.js";
import { drawDie } from "./board/die.js";
import { facts } from "./facts.js";

const ISLANDERS = 4;

/** @param {number} players @returns {Promise<() => SetUpStep[]>} */
export const checklist = async (players) => () => [
  { words: t("page.papua.set_up.board") },
  {
    words: t("page.papua.set_up.pot"),
    picture: upTo(players).map(
      (seat) => html`<span>${upTo(ISLANDERS).map(() => pawnIcon(seat))}</span>`,
    ),
  },
  { words: t("page.papua.set_up.starter"), picture: drawDie(facts.die_faces) },
];
