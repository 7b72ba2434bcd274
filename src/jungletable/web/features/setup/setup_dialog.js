// The dialog that sets up a table, for a new game or to play on from a record.

/** @import { Catalogue, CheckedRecord, Options, PlannedSeat } from "../../client/types.js" */
/** @import { Markup } from "../../ui/types.js" */
/** @import { Plan } from "./types.js" */
import { can } from "../../client/abilities.js";
import { GAMES } from "../../games/index.js";
import { ladders } from "../../storage/level.js";
import { knownPeople } from "../../storage/people.js";
import { changeSettings } from "../../storage/settings.js";
import {
  button,
  errorLine,
  iconButton,
  numbered,
  segments,
  select,
  toggle,
  typed,
} from "../../ui/controls.js";
import { icon } from "../../ui/icons.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { badge, inColours } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { listed, sentences, t } from "../../ui/text/messages.js";
import { html, live, nothing } from "../../vendor/lit.js";
import { rivalStepper } from "../rivals/rival_card.js";
import { reachNote } from "../sharing/table_links.js";
import { openIn } from "../study_common/links.js";
import { openRecordFile } from "../study_common/record_file.js";
import { colourButton, colourRow } from "./colour_choice.js";
import { expansionNote } from "./expansion_note.js";
import { friendOptions, hasFriendOptions, isRated, prepareRated } from "./friend_options.js";
import { dropPlan, leaveForEditor } from "./held_plan.js";
import { rememberChoice } from "./last_choice.js";
import { against, recordedSeats, resized } from "./plans.js";
import { coloursOf, withColour } from "./real_plan.js";
import { defaultName, isSolo, startTable } from "./start_table.js";
import { clockOption } from "./time_options.js";

/** @param {Catalogue} catalogue @param {File} file */
export function openRecord(catalogue, file) {
  return openRecordFile(file, (read) => showRecord(catalogue, read));
}

/** @param {Catalogue} catalogue @param {CheckedRecord} read */
function showRecord(catalogue, read) {
  if (!read.moves && read.is_position) return openIn("analysis", read.record);
  if (read.over) return openIn("review", read.record);
  const seats = recordedSeats(read);
  const about = [read.title, read.date, read.result].filter(Boolean).join(" · ");
  const note = html`
    ${about ? html`<p><b><bdi class="record-title">${about}</bdi></b></p>` : nothing}
    <p>${sentences([t("page.setup.unfinished"), read.guessed ? t("page.setup.guessed") : ""])}</p>`;
  const plan = { game: read.game, options: read.options, seats, record: read.record };
  openSetup(catalogue, plan, note, () => openIn("review", read.record));
}

/** @param {Catalogue} catalogue @param {Plan} plan @param {Markup} note about the record
 * @param {(() => void) | undefined} study opens the record's review in place of a table */
export function openSetup(catalogue, plan, note = "", study = undefined) {
  let error = "";
  let shuffled = "";
  const game = GAMES[plan.game];
  const options = () => /** @type {Options} */ (plan.options);

  /** @param {Partial<Plan>} changes */
  function change(changes) {
    Object.assign(plan, changes);
    error = "";
    redraw();
  }

  /** @param {number} players */
  const resize = (players) => change(resized(plan, players));

  function shuffle() {
    const left = [...plan.seats];
    const seats = plan.seats.map(() => left.splice(Math.floor(Math.random() * left.length), 1)[0]);
    shuffled = listed(seats.map((seat) => seat.name || kindName(plan.game, kindOf(seat))));
    change({ seats });
  }

  async function start() {
    const people = plan.seats.filter((seat) => seat.kind === "human" && !seat.isRemote);
    error = (!plan.record && game.expansions?.fault(options(), plan.seats.length)) || "";
    if (error) return redraw();
    try {
      if (isRated(plan)) await prepareRated(plan);
      await startTable(plan);
      dropPlan(plan.game);
      if (plan.real) return;
      if (!plan.record) rememberChoice(plan);
      if (people.length !== 1 || plan.record) return;
      changeSettings({ name: people[0].name ?? "" });
    } catch (refusal) {
      error = reason(refusal);
      redraw();
    }
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    start();
  }

  const counts = numbered(catalogue.games[plan.game].players);
  /** @param {Options} options */
  const choose = (options) => change({ options });
  const edit = (/** @type {string} */ address) => leaveForEditor(plan, address);
  const hasPeople = () =>
    !plan.real && plan.seats.filter((seat) => seat.kind === "human").length > 1;
  const folded = () => html`
    ${friendOptions(catalogue, plan, change)}${isSolo(plan) ? clockOption(plan, change) : nothing}
    ${hasPeople() && !isRated(plan) ? toggle(t("page.study.allow"), Boolean(plan.hints), (hints) => change({ hints })) : nothing}
    ${plan.real ? toggle(t("page.real.explains"), Boolean(plan.explains), (explains) => change({ explains })) : nothing}
    ${plan.record ? nothing : game.options(options(), choose, plan.seats.length)}
    ${button(t("page.setup.shuffle"), shuffle, { icon: "shuffle", name: "shuffle", repeats: true })}
    <p class="unseen" role="status">${shuffled}</p>`;
  // What has been chosen already is never hidden.
  const isUnfolded =
    hasFriendOptions(plan) ||
    plan.hints ||
    plan.explains ||
    (!plan.record && game.isUnusual(options()));
  const givenSeat = (/** @type {number} */ seat) =>
    html`<li>${colourButton(plan, seat)}<bdi>${plan.seats[seat].name}</bdi></li>${colourRow(plan, seat, change)}`;
  const colourRows = () =>
    html`<p>${t("page.real.choose_colours")}</p>
      <ol class="seat-rows given">${inColours(coloursOf(plan), () => plan.seats.map((_, seat) => givenSeat(seat)))}</ol>`;
  const body = () => html`
    ${plan.record ? note : segments(t("page.setup.players"), counts, plan.seats.length, resize)}
    <form @submit=${submit}><fieldset class="field">
      <legend>${t("page.setup.seats")}</legend>
      <ol class="seat-rows">
        ${plan.seats.map((_, seat) => inColours(plan.real ? coloursOf(plan) : [], () => seatRow(catalogue, plan, seat, change)))}
      </ol>
      <datalist id="people">${plan.real ? knownPeople().map((name) => html`<option value=${name}></option>`) : nothing}</datalist>
    </fieldset><input type="submit" hidden></form>
    ${rivalStepper(plan.game, plan.seats.find(({ kind }) => kind === "bot")?.level ?? "", (level) => change(against(plan, level)))}
    ${plan.real && plan.seats.some(({ kind }) => kind === "bot") ? html`<p class="note">${t(`page.real.bot_note.${plan.game}`)}</p>` : nothing}
    ${plan.seats.some((seat) => seat.isRemote) ? reachNote(catalogue) : nothing}
    ${plan.record ? nothing : game.box(options(), choose, plan.seats.length, edit)}
    <details class="fold" ?open=${isUnfolded}>
      <summary data-action="more-options">${icon("next")}${plan.seats.some((seat) => seat.isRemote) ? t("page.setup.more_for_friends") : t("page.setup.more")}</summary>
      <div>${folded()}</div>
    </details>`;

  openDialog(() => ({
    title: t("page.setup.title", { game: t(`${plan.game}.name`) }),
    body: plan.handIn ? colourRows() : body(),
    actions: html`
      ${error ? errorLine(error) : html`${expansionNote(plan)}${plan.record || plan.real ? nothing : lengthNote(plan)}`}
      ${study ? button(t("page.study.review_game"), study, { icon: "graph", name: "review" }) : nothing}
      ${button(t("page.setup.start"), start, { primary: true, name: "start" })}`,
  }));
}

/** @param {Plan} plan */
function lengthNote({ game, options, seats }) {
  const { rounds, person, bot } = GAMES[game].pace(/** @type {Options} */ (options), seats.length);
  const seconds = seats.reduce((sum, { kind }) => sum + (kind === "bot" ? bot : person), 0);
  const minutes = Math.ceil((rounds * seconds) / 60);
  const count = minutes > 10 ? 5 * Math.round(minutes / 5) : minutes;
  const time = t("page.time.minutes", { count });
  return html`<span class="note length">${t("page.setup.length", { time })}</span>`;
}

/** @param {PlannedSeat} seat */
function kindOf({ kind, level, isRemote }) {
  if (kind === "bot" && level) return level;
  return isRemote ? "friend" : "human";
}

/** @param {string} game @param {string} kind a bot's level, "human" or "friend" */
export function kindName(game, kind) {
  const rung = ladders[game].rivals.indexOf(kind) + 1;
  if (rung) return t("page.setup.rival", { rung, level: kind });
  if (kind === "friend") return t("page.friends.friend");
  return kind === "human" ? t("page.setup.person") : t("page.setup.bot", { level: kind });
}

/**
 * @param {Catalogue} catalogue
 * @param {Plan} plan
 * @param {number} seat
 * @param {(changes: Partial<Plan>) => void} change
 */
function seatRow(catalogue, plan, seat, change) {
  const { seats, real } = plan;
  const entry = seats[seat];
  const number = seat + 1;
  /** @param {Partial<PlannedSeat>} changes */
  const edit = (changes) => change({ seats: seats.with(seat, { ...entry, ...changes }) });
  /** @param {string} kind */
  function choose(kind) {
    const isRemote = kind === "friend";
    edit(
      isRemote || kind === "human"
        ? { kind: "human", isRemote }
        : { kind: "bot", level: kind, isRemote },
    );
  }
  const moveUp = () =>
    change({
      seats: seats.with(seat - 1, entry).with(seat, seats[seat - 1]),
      colours: real ? withColour(plan, seat - 1, coloursOf(plan)[seat]) : undefined,
    });
  const { rivals } = ladders[plan.game];
  // A stored plan may have a level from before there were rivals.
  const kinds = [
    ...new Set(["human", ...(can.playOnline && !real ? ["friend"] : []), ...rivals, kindOf(entry)]),
  ].map((kind) => [kind, kindName(plan.game, kind)]);
  const name = html`
    <input type="text" maxlength=${catalogue.name_letters} autocomplete="off" enterkeyhint="go" list="people"
      .value=${live(entry.name ?? "")}
      aria-label=${t("page.setup.name", { number })} placeholder=${real ? t("page.seat.numbered", { number }) : defaultName(seats, seat)}
      @input=${(/** @type {Event} */ event) => edit({ name: typed(event) })}>`;
  return html`<li>
    ${real ? colourButton(plan, seat) : badge(seat)}
    ${select(t("page.setup.who", { number }), kinds, kindOf(entry), choose)}
    ${kindOf(entry) === "human" ? name : nothing}
    ${iconButton("up", t("page.setup.earlier", { number }), moveUp, seat === 0)}
  </li>${colourRow(plan, seat, change)}`;
}
