// What the prompt panel says at a table, in each mode of the session.

/** @import { LiveSession } from "../../table/session/live_session.js" */
/** @import { Play, Prompt } from "../../table/types.js" */
/** @import { Finale } from "./finale.js" */
import { latestWords } from "../../table/panels/move_log.js";
import { endingWords } from "../../table/panels/prompt_panel.js";
import { button } from "../../ui/controls.js";
import { brief } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { nextGameLink } from "../friends/next_game.js";

/** @param {LiveSession} session @param {Play} play @param {Finale} finale
 * @param {boolean} isAway whether the person who is due is not connected @returns {Prompt} */
export function currentPrompt(session, play, finale, isAway) {
  const { actor, mode } = session;
  const name = actor === null || actor < 0 ? "" : brief(session.name(actor));
  switch (mode) {
    case "review": {
      /** @param {number} count */
      const moves = (count) =>
        session.timeline.steps.slice(0, count).filter(session.game.isMove).length;
      const counts = { move: moves(session.steps.length), moves: moves(session.shown) };
      const back = () => session.lookAt(session.shown);
      return {
        title: t("page.prompt.review", counts),
        hint: latestWords(session),
        actions: button(t("page.log.last"), back, { primary: true, name: "present" }),
      };
    }
    case "over":
      return {
        title: finale.isSecret ? t("page.menu.counting") : finale.title,
        hint: endingWords(session) || t("page.prompt.over"),
        actions: html`
          ${button(t("page.result.title"), () => finale.open(), { name: "result" })}
          ${finale.nextButton()}`,
      };
    case "covered":
      return { title: t("page.prompt.pass_to", { name }), hint: t("page.prompt.covered") };
    case "sending":
      return session.outbox.progress === "quick" ? play.prompt() : sending(session);
    case "behind": {
      const skip = () => session.hurry();
      return {
        title: name ? t("page.prompt.playing", { name }) : t("page.prompt.starting"),
        hint: latestWords(session),
        actions: button(t("page.prompt.skip"), skip, { icon: "skip", name: "skip" }),
      };
    }
    case "waiting":
      if (finale.sending?.isPossible) return finale.sending.prompt();
      return {
        title: waitingWords(session, name, isAway),
        hint: latestWords(session),
        actions: nextGameLink(session.table.id),
      };
    default:
      return play.prompt();
  }
}

/** @param {LiveSession} session @returns {Prompt} */
function sending({ outbox, live }) {
  const isStalled = outbox.progress === "stalled" || live.state === "reconnecting";
  return { title: t("page.prompt.sending"), hint: isStalled ? t("page.prompt.stalled") : "" };
}

/** @param {LiveSession} session @param {string} name @param {boolean} isAway */
function waitingWords({ live }, name, isAway) {
  if (live.state === "reconnecting") return t("page.prompt.offline");
  if (!name) return t("page.prompt.seats_free");
  return isAway ? t("page.prompt.away", { name }) : t("page.prompt.thinking", { name });
}

/** It stands above the board, far from the buttons that the last player pressed.
 * @param {LiveSession} session */
export function uncoverButton(session) {
  if (session.mode !== "covered") return nothing;
  const label = t("page.prompt.uncover", { name: brief(session.name(session.actor ?? 0)) });
  const looks = /** @type {const} */ ({ primary: true, icon: "eye", name: "uncover" });
  return html`<div class="strip uncover">${button(label, () => session.uncover(), looks)}</div>`;
}
