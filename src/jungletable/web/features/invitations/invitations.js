// Invites a player's recent rivals.

/** @import { Catalogue, RecentRival } from "../../client/types.js" */
import { invite } from "../../client/notifications.js";
import { GAMES } from "../../games/index.js";
import { currentPlayer } from "../../storage/player.js";
import { button } from "../../ui/controls.js";
import { showError } from "../../ui/error_dialog.js";
import { announce, redraw } from "../../ui/screen.js";
import { brief } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { usualPlan } from "../setup/plans.js";
import { startTable } from "../setup/start_table.js";
import { FRESH, known, loadInvitations } from "./received.js";

const RIVALS_SHOWN = 6;

let timer = 0;
/** The invitations on their way, each as its table and player. @type {Set<string>} */
const sending = new Set();

/** @param {string} id a table's @param {RecentRival} rival */
async function send(id, rival) {
  sending.add(id + rival.id);
  redraw();
  try {
    await invite(id, rival.id);
    announce(t("page.invite.sent", { name: rival.name }));
    await loadInvitations();
  } finally {
    sending.delete(id + rival.id);
    redraw();
  }
}

/** Opens the smallest table for the two, with bots in any other seats, and invites the rival.
 * @param {Catalogue} catalogue @param {RecentRival} rival */
async function challenge(catalogue, rival) {
  const plan = usualPlan(catalogue, rival.game);
  const seats = plan.seats.slice(0, catalogue.games[rival.game].players[0]);
  seats[0] = { kind: "human" };
  seats[1] = { kind: "human", isRemote: true };
  const id = await startTable({ ...plan, seats });
  if (id) await send(id, rival);
}

/** @param {Catalogue} catalogue */
export function recentRivals(catalogue) {
  const rivals = known().rivals.filter(({ game }) => game in GAMES);
  /** @param {RecentRival} rival */
  const offer = (rival) =>
    button(
      html`<bdi>${brief(rival.name)}</bdi> <small>${t(`${rival.game}.name`)}</small>`,
      () => challenge(catalogue, rival).catch(showError),
      { icon: "people", name: "challenge" },
    );
  if (!rivals.length) return nothing;
  return html`<h3>${t("page.invite.again")}</h3>
    <div class="rivals">${rivals.slice(0, RIVALS_SHOWN).map(offer)}</div>`;
}

/** For a waiting room, where the player has a seat.
 * @param {{id: string, seats: {player?: string | null}[]}} table */
export function rivalsToInvite({ id, seats }) {
  const seated = seats.map(({ player }) => player);
  if (!currentPlayer() || !seated.includes(currentPlayer()?.id)) return nothing;
  const { rivals, sent } = known();
  /** @param {RecentRival} rival */
  const sentTo = (rival) => sent.find(({ table, player }) => table === id && player === rival.id);
  /** @param {RecentRival} rival */
  function offer(rival) {
    const [asked, name] = [sentTo(rival), brief(rival.name)];
    if (!asked) {
      const disabled = sending.has(id + rival.id);
      const act = () => send(id, rival).catch(showError);
      return button(t("page.invite.ask", { name }), act, { name: "invite", disabled });
    }
    const words = t(asked.is_declined ? "page.invite.declined" : "page.invite.sent", { name });
    return html`<p class="invited">${words}</p>`;
  }
  clearTimeout(timer);
  // Nothing else redraws this room when a rival declines.
  if (sent.some(({ table }) => table === id)) timer = setTimeout(redraw, FRESH);
  const free = rivals.filter((rival) => !seated.includes(rival.id));
  const shown = free.filter((rival, place) => place < RIVALS_SHOWN || sentTo(rival));
  return shown.length ? html`<div class="rivals">${shown.map(offer)}</div>` : nothing;
}
