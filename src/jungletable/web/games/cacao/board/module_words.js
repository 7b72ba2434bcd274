// What the modules' pieces are called and what they do, for anyone who taps one.

import { t } from "../../../ui/text/messages.js";

/** @param {string} name */
export const describeHut = (name) => ({
  title: t(`cacao.hut.${name}`),
  text: t(`page.cacao.hut_effect.${name}`),
});

/** @param {string} colour */
export const describeGem = (colour) => ({
  title: t(`cacao.gem.${colour}`),
  text: t("page.cacao.gem_effect"),
});

/** @param {number} worth */
export const describeMask = (worth) => ({
  title: t("page.cacao.piece.masks"),
  text: `${t("page.cacao.mask_worth", { worth })} ${t("page.cacao.piece_effect.masks")}`,
});

/** @param {string} name as for `piece` */
export const describePiece = (name) => ({
  title: t(`page.cacao.piece.${name}`),
  text: t(`page.cacao.piece_effect.${name}`),
});
