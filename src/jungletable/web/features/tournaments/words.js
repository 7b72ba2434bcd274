// What the phone's screen and the projector's both say.

/** @import { Catalogue, Entrant } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { fileAddress } from "../../client/tournaments.js";
import { countdown } from "../../ui/text/durations.js";
import { number, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { pageLink } from "../sharing/table_links.js";

const NARROW = /[ -ӿ]/g; // the other letters are about twice as wide
const [LONG, VERY_LONG] = [11, 30];

/** With at most two decimals. @param {number} value */
export const figure = (value) => number(Math.round(100 * value) / 100 || 0);

/** @param {LiveTournament} live */
export function stageWords({ now: { status, rounds, round_count } }) {
  const numbers = { number: rounds.length, count: round_count };
  if (status === "entering") return t("page.tournament.entering");
  if (status === "over") return t("page.tournament.over");
  return status === "playing"
    ? t("page.tournament.playing", numbers)
    : t("page.tournament.between", numbers);
}

/** @param {LiveTournament} live */
export function timeLeft({ secondsLeft }) {
  if (secondsLeft === null) return nothing;
  return html`<b class="time-left ${secondsLeft ? "" : "warning"}" role="timer"
    >${secondsLeft ? t("page.tournament.time_left", { time: countdown(secondsLeft) }) : t("page.tournament.time_up")}</b>`;
}

/** @param {LiveTournament} live */
export function staleNote({ trouble }) {
  const words = trouble === "gone" ? t("page.tournament.gone") : t("page.tournament.stale");
  return trouble ? html`<p class="note warning" role="status">${words}</p>` : nothing;
}

/** @param {Entrant | undefined} entrant */
export const leftWords = (entrant) =>
  entrant?.has_left ? html`<small>${t("page.tournament.left")}</small>` : nothing;

/** Names are never cut, as two may differ only at the end. The projector sets a long one smaller.
 * @param {LiveTournament} live @param {string} id */
export function fullName(live, id) {
  const name = live.name(id);
  const width = name.length + name.replace(NARROW, "").length;
  const length = width > VERY_LONG ? "very-long" : width > LONG ? "long" : "short";
  return html`<bdi data-length=${length}>${name}</bdi>`;
}

/** @param {Catalogue} catalogue @param {LiveTournament} live */
export const tournamentLink = (catalogue, { id }) => pageLink(catalogue, `tournament/${id}`);

/** @param {LiveTournament} live */
export const qrCode = ({ id }) =>
  html`<img class="qr-code" src=${fileAddress(id, "qr.svg")} alt=${t("page.tournament.qr")}>`;
