// The finished game as a picture to send: who won, the board and the scores.

/** @import { LiveSession } from "../../table/session/live_session.js" */
/** @import { Play } from "../../table/types.js" */
import { settings } from "../../storage/settings.js";
import { resignedWords, winnerWords } from "../../table/panels/prompt_panel.js";
import { button } from "../../ui/controls.js";
import { offerPicture } from "../../ui/picture/offer.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {LiveSession} session @param {Play} play */
function card(session, play) {
  const { game } = session.table;
  const { box, board, scores } = play.picture();
  const resigned = resignedWords(session);
  const date = new Date().toLocaleDateString(settings.language, { dateStyle: "long" });
  return html`
    <div class="result-card" data-game=${game}>
      <p class="note"><b>${t(`${game}.name`)}</b><span>${date}</span></p>
      <h2>${winnerWords(session)}</h2>
      ${resigned ? html`<p>${resigned}</p>` : nothing}
      <svg class="final-board" viewBox="${box.x} ${box.y} ${box.width} ${box.height}">${board}</svg>
      ${scores}
      <p class="note">${t("page.title")}</p>
    </div>`;
}

/** @param {LiveSession} session @param {Play} play */
export function shareButton(session, play) {
  const share = () =>
    offerPicture(card(session, play), t("page.menu.picture"), `${session.table.game}-result`);
  return button(t("page.menu.share"), share, { icon: "share", name: "picture" });
}
