// What can be done about the seat of someone who is away.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { RemotePlayers } from "./remote_players.js" */
import { randomToken } from "../../storage/pending_tokens.js";
import { noteReissue, savedTable } from "../../storage/saved_tables.js";
import { fetchRecord } from "../../table/record.js";
import { counts } from "../../table/stakes.js";
import { button } from "../../ui/controls.js";
import { closeDialog, openConfirmation, redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { startTable } from "../setup/start_table.js";
import { linkRow, seatLink } from "../sharing/table_links.js";

/** @param {Catalogue} catalogue @param {RemotePlayers} remote @param {number} seat */
export function absentSeat(catalogue, remote, seat) {
  const { id, status, request, resigned } = remote.table;
  if (remote.seat === null || status !== "playing" || remote.table.must_reclaim) return nothing;
  if (resigned.includes(seat) || resigned.includes(remote.seat)) return nothing;
  const token = savedTable(id)?.reissued?.[seat];
  const link = token && linkRow(t("page.friends.new_link"), seatLink(catalogue, id, token));
  return html`
    ${request ? nothing : counts(remote.table) ? forfeitOffer(remote, seat) : offers(remote, seat)}
    ${link ? html`<p class="note">${linkNote(remote, seat)}</p>${link}` : nothing}`;
}

/** @param {RemotePlayers} remote @param {number} seat */
function linkNote(remote, seat) {
  const { request, reissued } = remote.table;
  const isPending = request?.what === "reissue" && request.seat === seat;
  const isFinal = isPending ? request.final : !reissued.includes(seat);
  return sentences([
    t("page.friends.pass_link", { name: remote.name(seat) }),
    isPending ? t("page.friends.works_once_agreed") : "",
    t("page.friends.link_once"),
    isFinal ? t("page.friends.old_link_stops") : t("page.friends.old_link_works"),
  ]);
}

/** @param {RemotePlayers} remote @param {number} seat */
const hasClock = ({ table: { seconds, clock, awaited } }, seat) =>
  (seconds || clock) && !awaited.includes(seat);

/** At a table that counts. @param {RemotePlayers} remote @param {number} seat */
function forfeitOffer(remote, seat) {
  const { offers, rated } = remote.table;
  const afterWait = rated
    ? t("page.friends.forfeit_after_days")
    : t("page.friends.forfeit_after_wait");
  const later = hasClock(remote, seat) ? t("page.friends.forfeit_by_clock") : afterWait;
  if (!offers.standin.includes(seat)) return html`<p class="note">${later}</p>`;
  const label = t("page.friends.ask_forfeit");
  const confirm = () =>
    openConfirmation(
      label,
      t("page.friends.forfeit_note", { name: remote.name(seat) }),
      "forfeit",
      () => {
        closeDialog();
        remote.ask({ what: "standin", seat });
      },
    );
  return html`<div class="button-row">${button(label, confirm, { name: "standin", disabled: remote.isBusy })}</div>`;
}

/** @param {RemotePlayers} remote @param {number} seat */
function offers(remote, seat) {
  const { offers, seats } = remote.table;
  const disabled = remote.isBusy;
  const askBot = () => remote.ask({ what: "standin", seat });
  const mayBot = offers.standin.includes(seat);
  const mayLink = offers.reissue.includes(seat);
  const botLater = hasClock(remote, seat)
    ? t("page.friends.bot_after_clock")
    : t("page.friends.bot_after_wait");
  const note = sentences([
    mayBot || seats[seat].level ? "" : botLater,
    mayLink ? "" : t("page.friends.no_witness"),
  ]);
  const wayBack = mayLink
    ? button(t("page.friends.ask_link"), () => reissue(remote, seat), { name: "reissue", disabled })
    : button(t("page.friends.move_table"), () => moveTable(remote), { name: "move-table" });
  return html`
    ${note ? html`<p class="note">${note}</p>` : nothing}
    <div class="button-row">
      ${mayBot ? button(t("page.friends.ask_bot"), askBot, { name: "standin", disabled }) : nothing}
      ${wayBack}
    </div>`;
}

/** @param {RemotePlayers} remote @param {number} seat */
async function reissue(remote, seat) {
  const { id } = remote.table;
  const [older, token] = [savedTable(id)?.reissued?.[seat], randomToken()];
  noteReissue(id, seat, token);
  if (await remote.ask({ what: "reissue", seat, token, final: true })) return;
  noteReissue(id, seat, older);
  redraw();
}

/** The asker's record holds nobody else's hand, so a new table from it gives no secret away.
 * @param {RemotePlayers} remote */
async function moveTable(remote) {
  const { id, game, options, seats, seconds, clock, name, take_backs, hints } = remote.table;
  const planned = seats.map((seat, number) => ({ ...seat, isRemote: !(number in remote.tokens) }));
  try {
    const record = await fetchRecord(id);
    await startTable({
      game,
      options,
      hints,
      record,
      seats: planned,
      seconds: seconds ?? undefined,
      clock: clock ?? undefined,
      name: name ?? undefined,
      take_backs,
    });
  } catch (error) {
    remote.refusal = reason(error);
    redraw();
  }
}
