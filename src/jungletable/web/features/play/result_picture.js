// The finished game as a picture to send: who won, the board and the scores.

/** @import { LiveSession } from "../../table/session/live_session.js" */
/** @import { Play } from "../../table/types.js" */
import { settings } from "../../storage/settings.js";
import { endingWords, winnerWords } from "../../table/panels/prompt_panel.js";
import { button } from "../../ui/controls.js";
import { offerPicture } from "../../ui/picture/offer.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { hostsCount } from "../real_table/ending.js";
import { downloadButton } from "./menus.js";

/** @param {LiveSession} session @param {Play} play */
function card(session, play) {
  const { game, played_at } = session.table;
  const { box, board, scores } = play.picture();
  const counted = hostsCount(session);
  const ending = counted?.words ?? endingWords(session);
  const date = new Date(played_at * 1000).toLocaleDateString(settings.language, {
    dateStyle: "long",
  });
  return html`
    <div class="result-card" data-game=${game}>
      <p class="note"><b>${t(`${game}.name`)}</b><span>${date}</span></p>
      <h2>${counted?.title ?? winnerWords(session)}</h2>
      ${ending ? html`<p>${ending}</p>` : nothing}
      <svg class="final-board" viewBox="${box.x} ${box.y} ${box.width} ${box.height}">${board}</svg>
      ${scores}
      <p class="note">${t("page.title")}</p>
    </div>`;
}

/** @param {LiveSession} session @param {Play} play */
export function shareButton(session, play) {
  const share = () =>
    offerPicture(card(session, play), t("page.menu.picture"), `${session.table.game}-result`, () =>
      downloadButton(session),
    );
  return button(t("page.share"), share, { icon: "share", name: "share-menu" });
}
