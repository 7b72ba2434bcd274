// The organiser's list of entrants, and the dialog that puts a name right.

/** @import { Catalogue, Entrant } from "../../client/types.js" */
/** @import { LiveTournament } from "./live_tournament.js" */
import { enter, leave, renameEntrant } from "../../client/tournaments.js";
import { randomToken } from "../../storage/pending_tokens.js";
import { button, errorLine, select } from "../../ui/controls.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { Attempt, oneField } from "../player/forms.js";
import { linkTitle, openEntrantsLink } from "./links.js";
import { leftWords } from "./words.js";

/** @param {Catalogue} catalogue @param {LiveTournament} live */
export function openPeople(catalogue, live) {
  const [attempt, draft] = [new Attempt(), { text: "" }];
  // An addition that is sent again keeps its key, so that it adds one.
  let key = randomToken();
  function renewKey() {
    key = randomToken();
  }
  // The newest come first, but whoever enters meanwhile goes last, so each row keeps its person.
  let known = live.now.entrants.length;
  /** @param {Parameters<typeof enter>[2]} other */
  async function add(other) {
    await live.send((id, token) => enter(id, token, { ...other, key }));
    if (!other?.id) known = live.now.entrants.length;
    renewKey();
  }
  const addGuest = () =>
    attempt.run(async () => {
      if (!draft.text.trim()) throw new Error(t("page.tournament.guest_first"));
      await add({ name: draft.text });
      draft.text = "";
    });

  /** @param {Entrant} entrant */
  function row(entrant) {
    const { id, kind, has_left } = entrant;
    const disabled = attempt.isBusy;
    const edit = () => openEntrant(catalogue, live, id);
    const remove = () => openRemoval(live, id);
    const back = () => attempt.run(() => add({ id }));
    return html`<li data-entrant=${id}>
      <span><bdi>${live.name(id)}</bdi> ${leftWords(entrant)}</span>
      <div>${kind === "bot" ? nothing : button(t("page.tournament.name_and_link"), edit, { name: "entrant" })}
      ${has_left && live.hasRoundsLeft ? button(t("page.tournament.bring_back"), back, { name: "bring-back", disabled }) : nothing}
      ${!has_left && canRemove(live, id) ? button(t("page.tournament.remove"), remove, { name: "remove", disabled }) : nothing}</div>
    </li>`;
  }

  openDialog(() => {
    const field = { label: t("page.tournament.guest"), letters: catalogue.name_letters };
    const action = { label: t("page.tournament.add"), name: "add-guest", act: addGuest };
    const addBot = t("page.tournament.add_bot");
    const bots = catalogue.games[live.now.game].rivals.map((level) => [
      level,
      t("page.setup.bot", { level }),
    ]);
    const adding = html`<div @input=${renewKey}>${oneField(draft, field, { ...action, disabled: attempt.isBusy })}</div>
      ${select(addBot, [["", addBot], ...bots], "", (level) => attempt.run(() => add({ level })), attempt.isBusy)}`;
    const { entrants } = live.now;
    const listed = [...entrants.slice(0, known).reverse(), ...entrants.slice(known)];
    return {
      title: t("page.tournament.people"),
      body: html`${live.hasRoundsLeft ? adding : nothing}${errorLine(attempt.error)}
        <ul class="people">${listed.map(row)}</ul>`,
    };
  });
}

/** After the last round, only to take a walkover from someone who never came either.
 * @param {LiveTournament} live @param {string} id */
const canRemove = (live, id) =>
  live.now.status !== "over" || (!live.now.is_ended && isOnScreen(live, id));

/** @param {LiveTournament} live @param {string} id */
const isOnScreen = (live, id) => !live.round?.real_tables && Boolean(live.tableOf(id));

/** @param {LiveTournament} live @param {string} entrant */
function openRemoval(live, entrant) {
  const [attempt, title, name] = [new Attempt(), t("page.tournament.remove"), live.name(entrant)];
  const remove = () =>
    attempt.run(async () => {
      await live.send((id, token) => leave(id, token, entrant));
      closeDialog();
    });
  openDialog(() => {
    const { now } = live;
    return {
      title,
      body: html`<p>${now.status === "over" ? t("page.tournament.remove_late_note", { name }) : t("page.tournament.remove_note", { name })}</p>
        ${isOnScreen(live, entrant) && now.status !== "over" ? html`<p>${t("page.tournament.remove_on_screen")}</p>` : nothing}
        ${errorLine(attempt.error)}`,
      actions: html`${button(t("page.cancel"), closeDialog)}
        ${button(title, remove, { primary: true, name: "remove-now", disabled: attempt.isBusy })}`,
    };
  });
}

/** For the organiser, or with a `token` for the entrant themselves.
 * @param {Catalogue} catalogue @param {LiveTournament} live @param {string} entrant @param {string} [token] */
export function openEntrant(catalogue, live, entrant, token) {
  const [attempt, draft] = [new Attempt(), { text: live.entrant(entrant)?.name ?? "" }];
  const act = () =>
    attempt.run(async () => {
      if (!draft.text.trim()) throw new Error(t("page.tournament.name_needed"));
      await live.send((id, own) => renameEntrant(id, token ?? own, entrant, draft.text));
      if (token) closeDialog();
      else openPeople(catalogue, live);
    });
  const field = { label: t("page.tournament.entrants_name"), letters: catalogue.name_letters };
  const link = () => openEntrantsLink(catalogue, live, entrant);
  openDialog(() => ({
    title: token ? t("page.tournament.rename") : t("page.tournament.name_and_link"),
    body: html`
      ${oneField(draft, field, { label: t("page.tournament.save_name"), name: "save-name", act, disabled: attempt.isBusy })}
      ${errorLine(attempt.error)}<p class="note">${t("page.tournament.rename_note")}</p>
      ${token ? nothing : button(linkTitle(live, entrant), link, { icon: "link", name: "entrants-link" })}`,
  }));
}
