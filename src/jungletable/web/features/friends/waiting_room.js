// The waiting room: the screen of a table that still has free seats.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { RemotePlayers } from "./remote_players.js" */
import { closeTable, freeSeat, qrCodeAddress, seatBot } from "../../client/tables.js";
import { GAMES } from "../../games/index.js";
import { currentPlayer, playersName } from "../../storage/player.js";
import { forgetTable, savedTable } from "../../storage/saved_tables.js";
import { changeSettings, settings } from "../../storage/settings.js";
import { button, errorLine, iconButton, select, typed } from "../../ui/controls.js";
import { goUp, HOME, reopen } from "../../ui/navigation.js";
import { closeDialog, openConfirmation, redraw, whileHere } from "../../ui/screen.js";
import { badge } from "../../ui/seats.js";
import { t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { rivalsToInvite } from "../invitations/invitations.js";
import { ratedNote } from "../player/ratings.js";
import { recoveryOffer } from "../player/recovery_offer.js";
import { openSignIn } from "../player/sign_in_dialog.js";
import { notifyToggle } from "../settings/push.js";
import { expansionNote } from "../setup/expansion_note.js";
import { kindName } from "../setup/setup_dialog.js";
import { timeWords } from "../setup/time_options.js";
import { invitationRow, lineNote, reachNote } from "../sharing/table_links.js";
import { seatTag } from "./players_dialog.js";

/** @param {Catalogue} catalogue @param {RemotePlayers} remote @param {boolean} isOffline */
export function waitingRoom(catalogue, remote, isOffline) {
  const { id, game, seats, name: tableName, hints, rated, take_backs, reserved } = remote.table;
  const isSeated = Object.keys(remote.tokens).length > 0;
  const free = seats.filter((seat) => !seat.taken).length;
  /** @param {number} seat */
  const isForMe = (seat) =>
    !seats[seat].taken && (!reserved.length || reserved[seat] === currentPlayer()?.id);
  const own = isSeated ? -1 : seats.findIndex((_, seat) => isForMe(seat));
  /** @param {number} seat */
  function sit(seat) {
    const name = settings.name.trim() || playersName();
    if (name) return remote.sit(seat, name);
    remote.refusal = t("page.friends.name_first");
    document.getElementById("own-name")?.focus();
    redraw();
  }
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    sit(own);
  }
  const signIn = () => openSignIn(reopen);
  const nameField = html`<form class="link-row" @submit=${submit}>
    <input id="own-name" type="text" maxlength=${catalogue.name_letters} autocomplete="nickname"
      enterkeyhint="go"       aria-label=${t("page.friends.name")} placeholder=${t("page.friends.name")}
      .value=${live(settings.name)}
      @input=${(/** @type {Event} */ event) => changeSettings({ name: typed(event) })}>
    ${button(t("page.friends.join"), submit, { primary: true, name: "join", disabled: remote.isBusy })}
  </form>${lineNote()}`;
  const error = isOffline ? t("page.table.reconnecting") : remote.refusal || remote.message;
  const body = html`
    <section class="card" aria-labelledby="waiting-room-title">
      ${GAMES[game].cover()}
      <div class="card-body">
        ${tableName ? html`<p><b dir="auto">${tableName}</b></p>` : nothing}
        <h2 id="waiting-room-title" aria-live="polite">${t("page.friends.waiting", { free })}</h2>
        ${expansionNote(remote.table)}
        ${timeWords(remote.table).map((words) => html`<p class="note">${words}</p>`)}
        ${take_backs || rated ? nothing : html`<p class="note">${t("page.friends.no_take_backs")}</p>`}
        ${hints ? html`<p class="note">${t("page.study.allowed")}</p>` : nothing}
        ${rated ? ratedNote() : nothing}
        ${rated && timeWords(remote.table).length ? html`<p class="note">${t("page.friends.forfeit_rule")}</p>` : nothing}
        ${reserved.length ? html`<p class="note">${t("page.friends.kept_seats")}</p>` : nothing}
        ${own < 0 ? nothing : nameField}
        ${rated && !currentPlayer() ? button(t("page.player.with_code"), signIn, { name: "sign-in" }) : nothing}
        ${errorLine(error)}
        <ol class="people">
          ${seats.map((_, seat) => seatRow(catalogue, remote, seat, !isSeated && isForMe(seat) ? sit : undefined))}
        </ol>
        ${recoveryOffer()}
        ${wayOut(remote, isSeated)}
      </div>
    </section>
    <section class="card invitation" aria-labelledby="invitation-title">
      <div class="card-body">
        <h2 id="invitation-title">${t("page.friends.invite")}</h2>
        <p class="note">${t("page.friends.invite_note")}</p>
        ${rivalsToInvite(remote.table)}
        ${invitationRow(catalogue, remote.table)}
        ${reachNote(catalogue)}
        <img src=${qrCodeAddress(id)} alt=${t("page.friends.qr")} width="200" height="200">
        ${isSeated && currentPlayer() ? notifyToggle() : nothing}
      </div>
    </section>`;
  return page({ place: "play", title: t(`${game}.name`), kind: "waiting-room", game }, body);
}

/** The creator closes the table, and a guest leaves it.
 * @param {RemotePlayers} remote @param {boolean} isSeated */
function wayOut(remote, isSeated) {
  const disabled = remote.isBusy;
  if (savedTable(remote.table.id)?.creator) {
    return button(t("page.friends.close"), () => confirmClosing(remote), { name: "close-table" });
  }
  return isSeated
    ? button(t("page.friends.leave"), () => remote.leave(), { name: "leave", disabled })
    : nothing;
}

/** @param {RemotePlayers} remote */
function confirmClosing(remote) {
  const { id } = remote.table;
  const goHome = whileHere(() => {
    goUp(HOME);
  });
  async function close() {
    closeDialog();
    if (!(await remote.post(() => closeTable(id, savedTable(id)?.creator)))) return;
    forgetTable(id);
    goHome(undefined);
  }
  openConfirmation(t("page.friends.close"), t("page.friends.close_note"), "close-for-good", close);
}

/**
 * @param {Catalogue} catalogue @param {RemotePlayers} remote @param {number} seat
 * @param {((seat: number) => void) | undefined} sit
 */
function seatRow(catalogue, remote, seat, sit) {
  const { id, seats } = remote.table;
  const creator = savedTable(id)?.creator;
  const name = remote.name(seat);
  const controls = [];
  if (sit) {
    controls.push(
      button(t("page.friends.sit_here"), () => sit(seat), {
        name: "sit",
        disabled: remote.isBusy,
      }),
    );
  }
  if (!seats[seat].taken && creator && !remote.table.rated) {
    const bots = catalogue.games[remote.table.game].rivals.map((level) => [
      level,
      kindName(remote.table.game, level),
    ]);
    const label = t("page.friends.add_bot");
    /** @param {string} level */
    const add = (level) => remote.post(() => seatBot(id, creator, seat, level));
    controls.push(select(label, [["", label], ...bots], "", add, remote.isBusy));
  }
  if (seats[seat].taken && creator && !(seat in remote.tokens)) {
    const free = () => remote.post(() => freeSeat(id, creator, seat));
    controls.push(iconButton("remove", t("page.friends.free_seat", { name }), free, remote.isBusy));
  }
  return html`<li data-seat=${seat} class=${seats[seat].taken ? "" : "free"}>
    ${badge(seat)}<bdi>${name}</bdi><small>${seatTag(remote, seat)}</small>${controls}
  </li>`;
}
