// Why a position in the editor, or a score pad, cannot be used.

/** @import { Refusal } from "../../../client/types.js" */
import { playerWords } from "../../../ui/text/errors.js";
import { listed, t } from "../../../ui/text/messages.js";
import { facts } from "../facts.js";
import { hutName } from "../modules/pieces.js";

/** @param {Refusal} refusal @param {(seat: number) => string} nameOf */
export function faultWords(refusal, nameOf) {
  const { code, details } = refusal;
  const [, list, index, part] = String(details.field).match(/^(\w+)(?:\[(\d+)\]\.?(\w*))?/) ?? [];
  const seat = list === "seats" ? index : details.seat;
  const name = seat === undefined ? "" : nameOf(Number(seat));
  const tile = String(details.got).replaceAll('"', "");
  if (facts.mid_turn_keys.includes(list)) return t("page.cacao.fault.mid_turn");
  if (code === "field.too_many" && (list === "huts" || part === "huts"))
    return t("page.cacao.fault.huts", details);
  switch (code) {
    case "cacao.no_tile_for_hut":
      return hutFault(tile, name);
    case "cacao.store_too_full":
    case "cacao.mine_too_full":
    case "cacao.set_not_exchanged":
    case "cacao.too_many_gems":
    case "cacao.gems_over_box":
    case "cacao.no_such_mask":
    case "cacao.hut_twice":
      return t(`page.cacao.fault.${code.replace("cacao.", "")}`, { ...details, name, tile });
    case "cacao.far_away":
      return t("page.cacao.fault.emperor");
    case "cacao.more_than_box":
      return t(name ? "page.cacao.fault.shape" : "page.cacao.fault.tile", { name, tile });
    case "cacao.too_many_workers":
    case "field.too_many":
      return name ? t("page.cacao.fault.workers", { name }) : t("page.cacao.fault.tiles");
    case "cacao.crowded_temple":
      return t("page.cacao.fault.temple", { ...details, number: Number(index) + 1 });
    case "field.integer":
      if (part === "counts")
        return t("page.cacao.fault.count", {
          ...details,
          name,
          hut: String(details.field).split(".").at(-1),
        });
      if (list === "temples")
        return t("page.cacao.fault.temple", { most: details.high, number: Number(index) + 1 });
      if (name) return t("page.cacao.fault.stock", { ...details, name, stock: part });
  }
  return playerWords(refusal);
}

/** Names the huts that share a tile with this one, since one of them is in its way.
 * @param {string} hut @param {string} name its owner's, if it has one */
function hutFault(hut, name) {
  const sharing = new Set(facts.hut_faces.filter((tile) => tile.includes(hut)).flat());
  const backs = listed([...sharing].filter((one) => one !== hut).map(hutName));
  return t(name ? "page.cacao.fault.own_hut" : "page.cacao.fault.hut", { hut, name, backs });
}
