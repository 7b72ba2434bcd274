// What can be done about the seat of someone who is away.

/** @import { Catalogue } from "../../table/types.js" */
/** @import { Company } from "./remote_players.js" */
import { reason } from "../../client/transport.js";
import { randomToken } from "../../storage/pending_tokens.js";
import { noteReissue, savedTable } from "../../storage/saved_tables.js";
import { fetchRecord } from "../../table/record.js";
import { button } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { sentences, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { startTable } from "../setup/start_table.js";
import { linkRow, seatLink } from "../sharing/table_links.js";

/** @param {Catalogue} catalogue @param {Company} company @param {number} seat */
export function absentSeat(catalogue, company, seat) {
  const { id, status, request } = company.table;
  if (company.seat === null || status !== "playing") return nothing;
  const token = savedTable(id)?.reissued?.[seat];
  const link = token && linkRow(t("page.friends.new_link"), seatLink(catalogue, id, token));
  return html`
    ${request ? nothing : offers(company, seat)}
    ${link ? html`<p class="note">${linkNote(company, seat)}</p>${link}` : nothing}`;
}

/** @param {Company} company @param {number} seat */
function linkNote(company, seat) {
  const { request, reissued } = company.table;
  const isPending = request?.what === "reissue" && request.seat === seat;
  const isFinal = isPending ? request.final : !reissued.includes(seat);
  return sentences([
    t("page.friends.pass_link", { name: company.name(seat) }),
    isPending ? t("page.friends.works_once_agreed") : "",
    isFinal ? t("page.friends.old_link_stops") : t("page.friends.old_link_works"),
  ]);
}

/** @param {Company} company @param {number} seat */
function offers(company, seat) {
  const { offers, seats, seconds, awaited } = company.table;
  const disabled = company.isBusy;
  const askBot = () => company.ask({ what: "standin", seat });
  const mayBot = offers.standin.includes(seat);
  const mayLink = offers.reissue.includes(seat);
  const hasClock = seconds && !awaited.includes(seat);
  const botLater = hasClock ? t("page.friends.bot_after_clock") : t("page.friends.bot_after_wait");
  const note = sentences([
    mayBot || seats[seat].level ? "" : botLater,
    mayLink ? "" : t("page.friends.no_witness"),
  ]);
  return html`
    ${note ? html`<p class="note">${note}</p>` : nothing}
    <div class="button-row">
      ${mayBot ? button(t("page.friends.ask_bot"), askBot, { name: "standin", disabled }) : nothing}
      ${
        mayLink
          ? button(t("page.friends.ask_link"), () => reissue(company, seat), {
              name: "reissue",
              disabled,
            })
          : button(t("page.friends.move_table"), () => moveTable(company), { name: "move-table" })
      }
    </div>`;
}

/** @param {Company} company @param {number} seat */
async function reissue(company, seat) {
  const { id } = company.table;
  const [older, token] = [savedTable(id)?.reissued?.[seat], randomToken()];
  noteReissue(id, seat, token);
  if (await company.ask({ what: "reissue", seat, token, final: true })) return;
  noteReissue(id, seat, older);
  redraw();
}

/** The asker's record holds nobody else's hand, so a new table from it gives no secret away.
 * @param {Company} company */
async function moveTable(company) {
  const { id, game, options, seats, seconds, hints } = company.table;
  const planned = seats.map((seat, number) => ({ ...seat, isRemote: !(number in company.tokens) }));
  try {
    const record = await fetchRecord(id);
    await startTable({
      game,
      options,
      hints,
      record,
      seats: planned,
      seconds: seconds ?? undefined,
    });
  } catch (error) {
    company.refusal = reason(error);
    redraw();
  }
}
