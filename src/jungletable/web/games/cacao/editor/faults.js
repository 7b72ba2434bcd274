// Why a position in the editor, or a score pad, cannot be used.

/** @import { Refusal } from "../../../client/types.js" */
import { playerWords } from "../../../ui/text/errors.js";
import { t } from "../../../ui/text/messages.js";
import { facts } from "../facts.js";

/** @param {Refusal} refusal @param {(seat: number) => string} nameOf */
export function faultWords(refusal, nameOf) {
  const { code, details } = refusal;
  const [, list, index, part] = String(details.field).match(/^(\w+)(?:\[(\d+)\]\.?(\w*))?/) ?? [];
  const seat = list === "seats" ? index : details.seat;
  const name = seat === undefined ? "" : nameOf(Number(seat));
  const tile = String(details.got).replaceAll('"', "");
  if (facts.mid_turn_keys.includes(list)) return t("page.cacao.fault.mid_turn");
  switch (code) {
    case "cacao.more_than_box":
      return t(name ? "page.cacao.fault.shape" : "page.cacao.fault.tile", { name, tile });
    case "cacao.too_many_workers":
    case "field.too_many":
      return name ? t("page.cacao.fault.workers", { name }) : t("page.cacao.fault.tiles");
    case "cacao.crowded_temple":
      return t("page.cacao.fault.temple", { ...details, number: Number(index) + 1 });
    case "field.integer":
      if (name) return t("page.cacao.fault.stock", { ...details, name, stock: part });
  }
  return playerWords(refusal);
}
