// "Try my deal": sends a finished game against rivals to a friend.

/** @import { Catalogue } from "../../client/types.js" */
import { fetchChallenge } from "../../client/links.js";
import { noteTable } from "../../storage/saved_tables.js";
import { button } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { whileHere } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { sendText } from "../sharing/send_text.js";
import { messageWith, ownName } from "./addresses.js";

/** Its words give nothing of the game away. @param {Catalogue} catalogue @param {string} id of the table */
async function send(catalogue, id) {
  const sent = await fetchChallenge(id);
  noteTable(id, { deal: sent.deal, challengeSent: sent.moves });
  const words = t("page.link.challenge_line", {
    game: t(`${sent.game}.name`),
    level: sent.levels.find(Boolean),
  });
  await sendText(
    messageWith(catalogue, words, {
      ...sent,
      kind: "deal",
      from: 0,
      names: [ownName()],
      body: sent.moves,
      sketch: [],
    }),
  );
}

/** @param {Catalogue} catalogue @param {string} id of the table */
export const challengeButton = (catalogue, id, label = t("page.link.challenge")) =>
  button(label, () => send(catalogue, id).catch(whileHere(showError)), {
    icon: "link",
    name: "challenge",
  });
