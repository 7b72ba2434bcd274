// The panel that says what to do next, and holds the controls for it.

import { openResult, rematchButton, verdict } from "../../features/play/menus.js";
import { button } from "../../ui/controls.js";
import { badge, brief, seatStyle } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
/** @import { Session } from "../session/live_session.js" */
/** @import { Play, Prompt, Sitting } from "../types.js" */
import { html, nothing } from "../../vendor/lit.js";
import { latestWords } from "./move_log.js";

/** @param {Session} session @param {Play} play
 * @param {boolean} isAway whether the person who is due is not connected @returns {Prompt} */
export function currentPrompt(session, play, isAway) {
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
        title: t("page.dock.review", counts),
        hint: latestWords(session),
        actions: button(t("page.log.last"), back, { primary: true, name: "present" }),
      };
    }
    case "over":
      return {
        title: verdict(session),
        hint: t("page.dock.over"),
        actions: html`
          ${button(t("page.result.title"), () => openResult(session, play), { name: "result" })}
          ${rematchButton(session)}`,
      };
    case "covered":
      return { title: t("page.dock.pass_to", { name }), hint: t("page.dock.covered") };
    case "sending":
      return session.outbox.progress === "quick" ? play.prompt() : sending(session);
    case "behind": {
      const skip = () => session.hurry();
      return {
        title: name ? t("page.dock.playing", { name }) : t("page.dock.starting"),
        hint: latestWords(session),
        actions: button(t("page.dock.skip"), skip, { icon: "skip", name: "skip" }),
      };
    }
    case "waiting":
      return { title: waitingWords(session, name, isAway), hint: latestWords(session) };
    default:
      return play.prompt();
  }
}

/** @param {Session} session @returns {Prompt} */
function sending({ outbox, live }) {
  const isStalled = outbox.progress === "stalled" || live.state === "reconnecting";
  return { title: t("page.dock.sending"), hint: isStalled ? t("page.dock.stalled") : "" };
}

/** @param {Session} session @param {string} name @param {boolean} isAway */
function waitingWords({ live }, name, isAway) {
  if (live.state === "reconnecting") return t("page.dock.offline");
  if (!name) return t("page.dock.seats_free");
  return isAway ? t("page.dock.away", { name }) : t("page.dock.thinking", { name });
}

/** It stands above the board, far from the buttons that the last player pressed.
 * @param {Session} session */
export function uncoverButton(session) {
  if (session.mode !== "covered") return nothing;
  const label = t("page.dock.uncover", { name: brief(session.name(session.actor ?? 0)) });
  const looks = /** @type {const} */ ({ primary: true, icon: "eye", name: "uncover" });
  return html`<div class="strip uncover">${button(label, () => session.uncover(), looks)}</div>`;
}

/** @param {Sitting} session @param {Play} play @param {Prompt} prompt */
export function dock(session, play, { label, title, hint, picture, choices, actions }) {
  const { mode } = session;
  const seat = mode === "review" ? -1 : (session.actor ?? -1);
  const isAsked = mode === "choosing" || mode === "held";
  const who = session.isShared ? seat >= 0 && session.name(seat) : t("page.dock.you");
  return html`
    <section class="dock ${choices ? "has-choices" : ""}" aria-label=${t("page.dock.label")}
      .style=${seat < 0 ? "" : seatStyle(seat)}>
      <div class="prompt">
        <h2>
          ${seat < 0 ? nothing : badge(seat)}
          ${isAsked || label ? html`<bdi class="who">${label ?? who}</bdi>` : nothing}<span>${title}</span>
        </h2>
        <div class="hint">${picture ?? hint}</div>
      </div>
      <div class="tray">${play.tray()}</div>
      ${choices ? html`<div class="choices">${choices}</div>` : nothing}
      <div class="actions">${actions}</div>
    </section>`;
}
