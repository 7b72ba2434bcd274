// The score pad, for a game at a real table. The server does the sums.

/** @import { Options } from "../../client/types.js" */
/** @import { PadTable } from "../../table/types.js" */
/** @import { PadResult, PadSeat } from "./types.js" */
import { Refused } from "../../client/errors.js";
import { canonical } from "../../client/same_json.js";
import { addUpPad } from "../../client/study.js";
import { load, store } from "../../storage/local_storage.js";
import { randomToken } from "../../storage/pending_tokens.js";
import { knownPeople, notePeople } from "../../storage/people.js";
import { realResult, saveResult } from "../../storage/real_results.js";
import { loadForTab, storeForTab } from "../../storage/tab_storage.js";
import { button, numbered, segments, typed } from "../../ui/controls.js";
import { upTo } from "../../ui/geometry.js";
import { retryIfUnanswered } from "../../ui/retry.js";
import { redraw } from "../../ui/screen.js";
import { badge, colourName } from "../../ui/seats.js";
import { reason } from "../../ui/text/errors.js";
import { listed, number, t } from "../../ui/text/messages.js";
import { html, nothing } from "../../vendor/lit.js";
import { goodIcon } from "./board/tiles.js";
import { faultWords } from "./editor/faults.js";
import { facts } from "./facts.js";
import { scoreSheet } from "./play/standings.js";
import { gemRows, hutChoice, hutRows, padRow, picker } from "./score_pad_rows.js";
import { fitted } from "./setup/mix.js";
import { mixRow, openMixDialog } from "./setup/mix_dialog.js";

/** Each tab goes on with its own pad, and a new tab with the one that was changed last.
 * @template T @param {string} key @param {T} otherwise @returns {T} */
const kept = (key, otherwise) => loadForTab(key) ?? load(key, otherwise);

/** @param {string} key @param {unknown} value */
function keep(key, value) {
  storeForTab(key, value);
  store(key, value);
}

/** @returns {PadSeat} */
const blankSeat = () => ({
  name: "",
  gold: "",
  cacao: 0,
  sun: 0,
  water: 0,
  gems: 0,
  masks: [],
  huts: [],
  counts: {},
});

/** It has room for the most players, so that a change of their number loses nothing.
 * @param {number[]} playerCounts */
function blank(playerCounts) {
  const seats = upTo(Math.max(...playerCounts));
  return {
    players: playerCounts[0],
    modules: "",
    seats: seats.map(blankSeat),
    temples: upTo(facts.max_temples).map(() => seats.map(() => 0)),
    /** The result that it was saved as. @type {string | undefined} */
    savedAs: undefined,
  };
}

/** A pad that was stored before there were modules lacks their entries.
 * @param {ReturnType<typeof blank>} pad */
const completed = ({ players, modules = "", seats, temples, savedAs }) => ({
  players,
  modules,
  seats: seats.map((seat) => ({ ...blankSeat(), ...seat })),
  temples,
  savedAs,
});

/** Reads full-width digits too. Other text is passed on, for the server to refuse.
 * @param {string} text */
const figure = (text) =>
  /^\s*\d*\s*$/.test(text.normalize("NFKC")) ? Number(text.normalize("NFKC")) : text;

/** @param {number[]} playerCounts @param {PadTable} table */
function blankFor(playerCounts, { names, options }) {
  const pad = blank(playerCounts);
  for (const [seat, name] of names.entries()) pad.seats[seat].name = name;
  return { ...pad, players: names.length, modules: String(options.modules ?? "") };
}

/** @param {number[]} playerCounts @param {PadTable} [table] fixes the players and the modules */
export async function scorePad(playerCounts, table) {
  const key = table ? "cacao.table_pad" : "cacao.pad";
  const isNew = table && kept(`${key}_id`, "") !== table.id;
  const fresh = table ? blankFor(playerCounts, table) : blank(playerCounts);
  let pad = isNew ? fresh : completed(kept(key, fresh));
  /** What Clear took away. */
  let cleared = isNew ? null : kept(`${key}_cleared`, /** @type {typeof pad | null} */ (null));
  /** Huts whose rows have been asked for. @type {Set<string>} */
  const askedHuts = new Set();
  let [error, asked, isCounted] = ["", 0, false];
  const options = () => fitted({ modules: pad.modules }, pad.players);
  /** @param {object[]} seats @param {number[][]} temples @returns {Promise<PadResult>} */
  const score = (seats, temples) => addUpPad("cacao", { ...options(), seats, temples });
  /** Gives the limits, whatever is wrong with the entries. */
  const scoreNothing = () =>
    score(
      upTo(pad.players).map(() => ({ ...blankSeat(), gold: 0 })),
      [],
    );
  const setup = () => `${pad.players} ${pad.modules}`;
  let [result, resultSetup] = [await scoreNothing(), setup()];

  const name = (/** @type {number} */ seat) => pad.seats[seat].name.trim() || colourName(seat);

  function changed() {
    keep(key, pad);
    keep(`${key}_cleared`, cleared);
    if (table) keep(`${key}_id`, table.id);
    return count();
  }

  async function count() {
    const [ticket, { players }] = [++asked, pad];
    isCounted = false;
    try {
      if (resultSetup !== setup()) {
        const limits = await scoreNothing();
        if (ticket !== asked) return;
        [result, resultSetup] = [limits, setup()];
      }
      const seats = pad.seats
        .slice(0, players)
        .map((seat) => ({ ...seat, gold: figure(seat.gold) }));
      const temples = pad.temples.slice(0, result.most_temples).map((row) => row.slice(0, players));
      const found = await score(seats, temples);
      if (ticket === asked) [result, error, isCounted] = [found, "", true];
    } catch (refusal) {
      if (ticket !== asked) return;
      error = refusal instanceof Refused ? faultWords(refusal, name) : reason(refusal);
      retryIfUnanswered(refusal, () => ticket === asked && count());
    }
    redraw();
  }
  await count();

  /** @param {unknown} sign @param {string} label @param {(seat: number, label: string) => unknown} cell */
  const row = (sign, label, cell) => padRow(result.scores.length, sign, label, cell);

  /** @param {"cacao" | "sun" | "water"} key @param {string} label @param {number[]} values */
  const stockRow = (key, label, values) =>
    row(goodIcon(key), label, (seat, said) =>
      picker(said, values, pad.seats[seat][key], (index) => {
        pad.seats[seat][key] = index;
        changed();
      }),
    );

  /** @param {"name" | "gold"} key @returns {(seat: number, label: string) => unknown} */
  const field = (key) => (seat, label) =>
    html`
    <input type="text" inputmode=${key === "gold" ? "numeric" : "text"} maxlength="20" autocomplete="off" list=${key === "name" ? "people" : nothing}
      aria-label=${label} placeholder=${key === "gold" ? "0" : colourName(seat)} .value=${pad.seats[seat][key]}
      @input=${(/** @type {Event} */ event) => {
        pad.seats[seat][key] = typed(event);
        changed();
      }}>`;

  /** @param {number} temple */
  const templeRow = (temple) =>
    row(
      goodIcon("temples"),
      t("page.cacao.temple_number", { number: temple + 1 }),
      (seat, said) => {
        const prize = error ? 0 : result.prizes[temple]?.[seat];
        return html`${picker(
          said,
          upTo(result.most_at_temple + 1),
          pad.temples[temple][seat],
          (workers) => {
            pad.temples[temple][seat] = workers;
            changed();
          },
        )}${prize ? html`<small>+${prize}</small>` : nothing}`;
      },
    );

  function outcome() {
    if (error) return html`<p class="error" role="alert">${error}</p>`;
    if (!pad.seats.some((seat) => seat.gold)) return nothing;
    const { scores, winners, details } = result;
    const names = listed(winners.map(name));
    const frame = { position: { seats: pad.seats }, details, scores };
    return html`
      <h2 aria-live="polite">${winners.length > 1 ? t("page.result.shared", { names }) : t("page.result.wins", { names })}</h2>
      ${scoreSheet({ frame, name, mode: "over", table: { winners } })}
      ${table ? button(t("page.tournament.give_result"), () => table.finish(result), { primary: true, name: "finish", disabled: !isCounted }) : saveButton()}`;
  }

  function saveButton() {
    const before = realResult(pad.savedAs ?? "");
    const { scores, places } = result;
    const names = pad.seats.slice(0, pad.players).map((seat) => seat.name.trim());
    const now = {
      id: randomToken(),
      at: Date.now(),
      ...before,
      game: "cacao",
      options: options(),
      names,
      scores,
      places,
    };
    function save() {
      saveResult(now);
      notePeople(names);
      pad.savedAs = now.id;
      changed();
    }
    if (before && canonical(before) === canonical(now))
      return html`<a class="button" data-action="evenings" href="#/evenings">${t("page.evenings.saved")}</a>`;
    const label = t(before ? "page.evenings.save_changes" : "page.evenings.save");
    return button(label, save, { primary: true, name: "save", disabled: !isCounted });
  }

  /** Each comes up once the one before it has workers. */
  function templeRows() {
    const entered = pad.temples.findLastIndex((row) => row.slice(0, pad.players).some(Boolean));
    return upTo(Math.min(result.most_temples, entered + 2)).map(templeRow);
  }

  /** Cacao only breaks a tie, unless a trader counts it. */
  function needsCacao() {
    const seats = pad.seats.slice(0, pad.players);
    const isTied = seats.every(({ gold }) => gold) && new Set(result.scores).size < seats.length;
    return isTied || seats.some(({ cacao, huts }) => cacao || huts.includes("trader"));
  }

  /** @param {number} seat */
  const heading = (
    seat,
  ) => html`<th scope="col">${badge(seat)}<span class="unseen">${colourName(seat)}</span>
    <output aria-live="off" aria-label=${t("page.cacao.total_of", { name: name(seat) })}>${error || !pad.seats[seat].gold ? "–" : number(result.scores[seat])}</output></th>`;

  function emptied() {
    const seats = blank(playerCounts).seats.map((seat, index) => ({
      ...seat,
      name: pad.seats[index].name,
    }));
    return { ...blank(playerCounts), players: pad.players, modules: pad.modules, seats };
  }

  const isEmpty = () => JSON.stringify(pad) === JSON.stringify(emptied());

  function clear() {
    [pad, cleared] = [emptied(), pad];
    askedHuts.clear();
    changed();
  }

  function unclear() {
    [pad, cleared] = [completed(cleared ?? pad), null];
    changed();
  }

  /** @param {number} players */
  function setPlayers(players) {
    pad.players = players;
    changed();
  }

  /** @param {Options} chosen */
  function setModules(chosen) {
    pad.modules = String(fitted(chosen, Math.max(...playerCounts)).modules ?? "");
    changed();
  }

  const counts = numbered(playerCounts);
  const setupRows = () => html`
    ${segments(t("page.setup.players"), counts, pad.players, setPlayers)}
    ${mixRow(options(), () => openMixDialog(options(), pad.players, setModules))}`;
  return () => html`
    <div class="pad">
      ${table ? nothing : setupRows()}
      <table>
        <thead><tr><td></td>${result.scores.map((_, seat) => heading(seat))}</tr></thead>
        <tbody>
          ${row(nothing, t("page.cacao.player_name"), field("name"))}
          ${row(goodIcon("gold"), t("page.stock.gold"), field("gold"))}
          ${stockRow("sun", t("page.stock.sun"), upTo(facts.max_suns + 1))}
          ${stockRow("water", t("page.cacao.part.water"), result.details.water_values)}
          ${templeRows()}
          ${gemRows(pad.seats, result, changed)}
          ${hutRows(pad.seats, result, askedHuts, changed)}
          ${needsCacao() ? stockRow("cacao", t("page.stock.cacao"), upTo(facts.store_size + 1)) : nothing}
        </tbody>
      </table>
      <datalist id="people">${knownPeople().map((one) => html`<option value=${one}></option>`)}</datalist>
      ${result.hut_counts ? hutChoice(pad.seats, askedHuts) : nothing}
      ${result.most_temples ? html`<p class="note">${t("page.cacao.pad_note")}</p>` : nothing}
      ${result.hut_counts ? html`<p class="note">${t("page.cacao.pad_huts_note")}</p>` : nothing}
      <section class="outcome">${outcome()}</section>
      ${button(t("page.cacao.clear_pad"), clear, { icon: "remove", name: "clear", disabled: isEmpty() })}
      ${cleared && isEmpty() ? button(t("page.cacao.unclear_pad"), unclear, { icon: "undo", name: "undo" }) : nothing}
    </div>`;
}
