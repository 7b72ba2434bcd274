// The panel that says what to do next, and holds the controls for it.

/** @import { TableUpdate } from "../../client/types.js" */
/** @import { GameSession, Play, Prompt } from "../types.js" */
import { badge, brief, seatStyle } from "../../ui/seats.js";
import { listed, sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";

/** @param {GameSession} session @param {Play} play @param {Prompt} prompt */
export function promptPanel(session, play, { label, title, hint, picture, choices, actions }) {
  const { mode } = session;
  const seat = mode === "review" ? -1 : (session.actor ?? -1);
  const isAsked = mode === "choosing" || mode === "held";
  const who = session.isShared ? seat >= 0 && session.name(seat) : t("page.prompt.you");
  const tag = label ?? (isAsked && who);
  return html`
    <section class="prompt-panel ${choices ? "has-choices" : ""}" aria-label=${t("page.prompt.label")}
      .style=${seat < 0 ? "" : seatStyle(seat)}>
      <div class="prompt">
        <h2>
          ${seat < 0 ? nothing : badge(seat)}
          ${tag ? html`<bdi class="who">${tag}</bdi>` : nothing}<span>${title}</span>
        </h2>
        <div class="hint">${picture ?? hint}</div>
      </div>
      <div class="tray">${play.tray()}</div>
      ${choices ? html`<div class="choices">${choices}</div>` : nothing}
      <div class="actions">${actions}</div>
    </section>`;
}

/** Who won, by name. @param {GameSession} session */
export function winnerWords(session) {
  const winners = session.table.winners ?? [];
  if (!winners.length) return t("page.result.nobody");
  const names = listed(winners.map((seat) => brief(session.name(seat))));
  return t(winners.length > 1 ? "page.result.shared" : "page.result.wins", { names });
}

/** @param {GameSession} session */
export function resultTitle(session) {
  const { winners, seat } = session.table;
  const isOwn = !session.isShared && winners?.length === 1 && winners[0] === seat;
  return isOwn ? t("page.result.you_win") : winnerWords(session);
}

/** Who resigned or forfeited, if anyone did, and why.
 * @param {{table: Pick<TableUpdate, "resigned" | "resign_reasons">, name(seat: number): string}} session */
export function resignedWords(session) {
  const { resigned, resign_reasons: reasons } = session.table;
  return sentences(
    [...new Set(reasons)].map((why) => {
      const seats = resigned.filter((_, index) => reasons[index] === why);
      const names = listed(seats.map((seat) => brief(session.name(seat))));
      return t(`page.resigned.${why}`, { names });
    }),
  );
}

/** What decided the places besides the game itself.
 * @param {{table: TableUpdate, name(seat: number): string}} session */
export function endingWords(session) {
  const { absent, is_ruled, tournament } = session.table;
  const names = listed(absent.map((seat) => brief(session.name(seat))));
  return sentences([
    is_ruled && tournament ? t("page.result.ruled") : resignedWords(session),
    names && t("page.result.absent", { names }),
  ]);
}
