// The screen on which a guest becomes a player, and a player finds their ratings and devices.

/** @import { Catalogue, Device, Me } from "../../client/types.js" */
import * as calls from "../../client/players.js";
import { GAMES } from "../../games/index.js";
import { currentPlayer, loadPlayer } from "../../storage/player.js";
import { settings } from "../../storage/settings.js";
import { button, errorLine, iconButton, toggle } from "../../ui/controls.js";
import { saveFile } from "../../ui/download.js";
import { setAddress } from "../../ui/navigation.js";
import { closeDialog, isDialogOpen, redraw, whileHere } from "../../ui/screen.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { lineNote } from "../sharing/table_links.js";
import { becomePlayer, claimGuestTables, guestTables } from "./account.js";
import { confirmThen, openRenaming, showDeviceCode, showRecoveryCode } from "./dialogs.js";
import { Attempt, oneField } from "./forms.js";
import { playerPage } from "./page.js";
import { ratingOf } from "./ratings.js";
import { settleRecoveryOffer } from "./recovery_offer.js";
import { openSignIn } from "./sign_in_dialog.js";

const POLL = 3000; // while a device's code is shown

export class PlayerScreen {
  /** @type {Me | undefined} */
  #me;
  /** @type {Device[]} */
  #devices = [];
  #attempt = new Attempt();
  #name = { text: settings.name };
  #takesSeats = true;
  #news = "";
  #poller = 0;

  /** @param {Catalogue} catalogue @param {string} [code] of a link that adds a device */
  constructor(catalogue, code) {
    this.catalogue = catalogue;
    this.code = code;
  }

  async opened() {
    if (this.code) setAddress("#/player");
    if (this.code && !currentPlayer()) return this.#signIn();
    await this.#do(async () => {
      if (this.code) this.#news = t("page.player.signed_in_already");
    });
  }

  close() {
    clearInterval(this.#poller);
  }

  /** Does something, and then shows the player as they now are. @param {() => Promise<unknown>} work */
  #do(work) {
    return this.#attempt.run(async () => {
      this.#news = "";
      await work();
      await this.#load();
    });
  }

  async #load() {
    if (!currentPlayer()) this.#me = undefined;
    else {
      const [me, { devices }] = await Promise.all([calls.fetchMe(), calls.fetchDevices()]);
      [this.#me, this.#devices] = [me, devices];
    }
  }

  #signIn() {
    openSignIn(() => this.#do(async () => {}), this.code);
    this.code = undefined;
  }

  async #claim() {
    this.#news = await claimGuestTables();
  }

  draw() {
    const { error } = this.#attempt;
    const notices = html`${errorLine(error)}<p role="status" class="news">${this.#news}</p>`;
    const [player, me] = [currentPlayer(), this.#me];
    if (!player) return playerPage(t("page.player.title"), this.#forGuest(notices));
    const retry = button(t("page.retry"), () => this.#do(async () => {}), { name: "retry" });
    return playerPage(
      t("page.player.title"),
      html`
        <section>
          <div class="named">
            <h2><bdi>${player.name}</bdi></h2>
            ${iconButton("edit", t("page.player.rename"), () => openRenaming(this.catalogue))}
          </div>
          ${notices}${me ? this.#ratings(me) : error ? retry : nothing}
        </section>
        ${me ? [this.#recovery(me), this.#guestGames(), this.#deviceList(me), this.#data()] : nothing}`,
    );
  }

  /** @param {unknown} notices */
  #forGuest(notices) {
    const count = guestTables().length;
    const act = () =>
      this.#do(async () => {
        await becomePlayer(this.#name.text);
        if (this.#takesSeats && guestTables().length) await this.#claim();
      });
    /** @param {boolean} isWanted */
    const choose = (isWanted) => {
      this.#takesSeats = isWanted;
      redraw();
    };
    const field = { label: t("page.friends.name"), letters: this.catalogue.name_letters };
    const disabled = this.#attempt.isBusy;
    return html`
      <section>
        <h2>${t("page.player.become")}</h2>
        <p>${t("page.player.become_note")}</p>
        ${oneField(this.#name, field, { label: t("page.player.go"), name: "become", disabled, act })}
        ${count ? toggle(t("page.player.take", { count }), this.#takesSeats, choose) : nothing}
        ${notices}${lineNote()}
      </section>
      <section>
        <h2>${t("page.player.already")}</h2>
        ${button(t("page.player.with_code"), () => this.#signIn(), { name: "sign-in" })}
      </section>`;
  }

  /** @param {Me} me */
  #ratings({ ratings }) {
    const rows = Object.keys(GAMES).map((game) => {
      const rating = ratings[game];
      return html`<li><b>${t(`${game}.name`)}</b>
        ${rating ? ratingOf(rating) : nothing}
        <small>${t("page.player.rated_games", { games: rating?.games ?? 0 })}</small></li>`;
    });
    const isRated = Object.keys(ratings).length > 0;
    return html`<ul class="own-ratings">${rows}</ul>
      <p class="note">${isRated ? t("page.player.deviation_note") : t("page.player.unrated_note")}</p>`;
  }

  #guestGames() {
    const count = guestTables().length;
    const take = () => this.#do(() => this.#claim());
    const looks = { name: "take-seats", disabled: this.#attempt.isBusy };
    return count
      ? html`<section><h2>${t("page.player.guest_games")}</h2>
          ${button(t("page.player.take", { count }), take, looks)}</section>`
      : nothing;
  }

  /** @param {Me} me */
  #recovery({ has_recovery_code: hasOne }) {
    const show = whileHere(showRecoveryCode);
    async function make() {
      show((await calls.makeRecoveryCode()).code);
      settleRecoveryOffer();
    }
    const label = hasOne ? t("page.player.new_recovery") : t("page.player.make_recovery");
    const act = () =>
      hasOne ? confirmThen(label, t("page.player.old_code_stops"), make) : this.#do(make);
    return html`<section>
      <h2>${t("page.player.recovery")}</h2>
      <p class=${hasOne ? "" : "warning"}>${hasOne ? t("page.player.has_recovery") : t("page.player.no_recovery")}</p>
      ${button(label, act, { name: "recovery", primary: !hasOne })}
    </section>`;
  }

  /** @param {Me} me */
  #deviceList(me) {
    /** @param {Device} device */
    const row = (device) => {
      const date = new Date(device.seen_at * 1000).toLocaleDateString(settings.language, {
        dateStyle: "medium",
      });
      return html`<li>
        <span>${device.label || t("page.player.unknown_device")}
          <small>${device.is_this ? t("page.player.this_device") : t("page.player.last_used", { date })}</small></span>
        ${button(t("page.player.sign_out"), () => this.#signOut(me, device), { name: device.is_this ? "sign-out-here" : "sign-out" })}
      </li>`;
    };
    return html`<section>
      <h2>${t("page.player.devices")}</h2>
      <ul class="devices">${this.#devices.map(row)}</ul>
      ${button(t("page.player.add_device"), () => this.#addDevice(), { icon: "plus", name: "add-device" })}
    </section>`;
  }

  /** The dialog closes by itself once the other device is in. */
  #addDevice() {
    const known = new Set(this.#devices.map(({ id }) => id));
    const look = async () => {
      const isShown = () => isDialogOpen() && document.querySelector(".device-qr");
      if (!isShown()) clearInterval(this.#poller);
      await this.#load().catch(() => {});
      if (this.#devices.some(({ id }) => !known.has(id))) {
        if (isShown()) closeDialog();
        this.#news = t("page.player.device_added");
      }
      redraw();
    };
    const show = whileHere((/** @type {import("../../client/types.js").DeviceCode} */ offer) => {
      showDeviceCode(this.catalogue, offer);
      clearInterval(this.#poller);
      this.#poller = setInterval(look, POLL);
    });
    this.#do(async () => show(await calls.makeDeviceCode()));
  }

  /** @param {Me} me @param {Device} device */
  #signOut(me, { id, is_this }) {
    const isLastWayIn = this.#devices.length === 1 && !me.has_recovery_code;
    const warning = sentences([
      is_this ? t("page.player.sign_out_here") : t("page.player.sign_out_other"),
      isLastWayIn ? t("page.player.last_way_in") : "",
    ]);
    this.#confirm(t("page.player.sign_out"), warning, () => calls.signOut(id));
  }

  /** @param {string} title @param {string} warning @param {() => Promise<unknown>} work */
  #confirm(title, warning, work) {
    confirmThen(title, warning, async () => {
      await work();
      closeDialog();
      await this.#do(loadPlayer);
    });
  }

  #data() {
    const download = async () => {
      const text = JSON.stringify(await calls.fetchExport(), null, 1);
      saveFile(new Blob([text], { type: "application/json" }), "jungletable-player", "json");
    };
    const remove = () =>
      this.#confirm(t("page.player.delete"), t("page.player.delete_note"), calls.deletePlayer);
    return html`<section>
      <h2>${t("page.player.data")}</h2>
      <div class="button-row">
        ${button(t("page.player.export"), () => this.#do(download), { icon: "download", name: "export" })}
        ${button(t("page.player.delete"), remove, { icon: "remove", name: "delete-player" })}
      </div>
    </section>`;
  }
}
