// What the modules' pieces are called and what they do, for anyone who taps one.

import { t } from "../../../ui/text/messages.js";

/** @param {string} name */
export const describeHut = (name) => ({
  title: t(`cacao.hut.${name}`),
  text: t(`page.cacao.hut_effect.${name}`),
});

/** @param {string} name as for `piece` */
export const describePiece = (name) => ({
  title: t(`page.cacao.piece.${name}`),
  text: t(`page.cacao.piece_effect.${name}`),
});
