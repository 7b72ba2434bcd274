// The ways into a game by link. With a server they stand beside its own way to invite.

import { can } from "../../client/abilities.js";
import { t } from "../../ui/text/messages.js";
import { row } from "../frame/rows.js";

/** @param {() => unknown} start @param {() => unknown} paste */
export function linkRows(start, paste) {
  return [
    row("by-link", "chat", t("page.home.by_link"), t("page.home.by_link_note"), start),
    ...(can.playOffline ? [row("paste", "copy", t("page.home.paste"), "", paste)] : []),
  ];
}
