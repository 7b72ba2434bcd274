// The page that a friend's link opens. It needs no engine, so it shows while that is still loading.

/** @import { Markup } from "../../ui/types.js" */
/** @import { Link } from "./envelope.js" */
import { GAMES } from "../../games/index.js";
import { awaitedLink, awaitLink } from "../../storage/awaited_link.js";
import { savedTables } from "../../storage/saved_tables.js";
import { button, errorLine } from "../../ui/controls.js";
import { go } from "../../ui/navigation.js";
import { redraw } from "../../ui/screen.js";
import { reason } from "../../ui/text/errors.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { addressOf } from "./addresses.js";

/** A sketch that cannot be drawn costs only the picture. @param {Link} link */
function picture({ game, sketch }) {
  try {
    if (![...sketch].length) return GAMES[game].cover();
    const { box, board } = GAMES[game].overview(GAMES[game].fromSketch(sketch));
    return html`<svg class="${game}-cover" viewBox="${box.x} ${box.y} ${box.width} ${box.height}" aria-hidden="true">${board}</svg>`;
  } catch {
    return GAMES[game].cover();
  }
}

/** @template {Link} L */
export class FirstSight {
  isBusy = false;
  error = "";

  /** @param {L} link */
  constructor(link) {
    this.link = link;
    this.picture = picture(link);
  }

  /** Whether this browser has never seen a game of this kind. */
  get isNew() {
    return !savedTables().some(({ game }) => game === this.link.game);
  }

  /** One thing at a time, with its failure shown. @param {() => Promise<unknown>} work */
  async run(work) {
    if (this.isBusy) return;
    [this.isBusy, this.error] = [true, ""];
    redraw();
    try {
      await work();
    } catch (error) {
      this.error = reason(error);
    }
    this.isBusy = false;
    redraw();
  }

  /** @param {string} label @param {() => Promise<unknown>} work */
  acceptButton(label, work, primary = true, name = "accept") {
    const accept = () =>
      this.run(async () => {
        await work();
        if (awaitedLink()?.address === addressOf(this.link)) awaitLink(null);
      });
    return button(label, accept, { primary, name, disabled: this.isBusy });
  }

  lessonsButton() {
    const { link } = this;
    function learn() {
      awaitLink({ address: addressOf(link), game: link.game });
      go(`#/learn/${link.game}/next`);
    }
    return this.isNew
      ? button(t("page.link.learn_first"), learn, { icon: "learn", name: "learn" })
      : nothing;
  }

  /** @param {string} heading @param {Markup} body */
  page(heading, body, hasPicture = true) {
    const { game } = this.link;
    return page(
      { place: "play", title: t(`${game}.name`), kind: "reading", game },
      html`<section class="first-sight">
        <h2>${heading}</h2>${hasPicture ? html`<div class="sketch">${this.picture}</div>` : nothing}
        ${errorLine(this.error)}${body}
        ${this.isBusy ? html`<p class="note" role="status">${t("page.table.loading")}</p>` : nothing}
      </section>`,
    );
  }
}
