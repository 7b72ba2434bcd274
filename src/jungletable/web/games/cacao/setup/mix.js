// Reads and changes the modules and the deck in a table's options.

/** @import { Options } from "../../../client/types.js" */
import { listed, sentences, t } from "../../../ui/text/messages.js";
import { facts } from "../facts.js";

export const BIG = "big";
/** A symbol, so that it goes along with the options but is never sent or stored. */
const WAS_BIG = Symbol("was the Big Game");

/** @param {unknown} text */
const names = (text) => String(text ?? "").match(/\w+/g) ?? /** @type {string[]} */ ([]);

/** @param {Options} options */
export const isBig = (options) => options.modules === BIG;

/** The modules that are on, in their usual order. @param {Options} options */
export const modulesOf = (options) =>
  facts.modules.filter((name) => isBig(options) || names(options.modules).includes(name));

/** The same, and "big" in the Big Game. @param {Options} options */
export const namesOn = (options) => [...modulesOf(options), ...(isBig(options) ? [BIG] : [])];

/** "base", a box's name or "big"; nothing for any other mix. @param {Options} options */
export function presetOf(options) {
  if (isBig(options)) return BIG;
  const on = modulesOf(options).join();
  return on ? Object.keys(facts.sets).find((set) => facts.sets[set].join() === on) : "base";
}

/** Whether the players may choose their worker tiles. @param {Options} options */
export const takesDeck = (options) => !isBig(options) && modulesOf(options).includes("workers");

/** @param {Options & {[WAS_BIG]?: true}} options @param {string[]} chosen @returns {Options} */
export function withModules({ modules: _, [WAS_BIG]: __, deck, ...others }, chosen) {
  const options = chosen.length ? { ...others, modules: chosen.join(" ") } : others;
  return deck && takesDeck(options) ? { ...options, deck } : options;
}

/** @param {Options} options @param {string[] | undefined} tiles @returns {Options} */
export const withDeck = ({ deck: _, ...others }, tiles) =>
  tiles?.length ? { ...others, deck: tiles.toSorted().join(" ") } : others;

/** With too few players for the Big Game, its modules stay on. It comes back with the players,
 * unless other modules or tiles were chosen meanwhile.
 * @param {Options} options @param {number} players @returns {Options} */
export function fitted(options, players) {
  if (facts.big_players.includes(players))
    return awaitsBig(options) ? withModules(options, [BIG]) : options;
  return isBig(options) ? { ...withModules(options, facts.modules), [WAS_BIG]: true } : options;
}

/** Whether these options only stand in for the Big Game. @param {Options} options */
export const awaitsBig = (options) => WAS_BIG in options && !options.deck;

/** Why the Big Game is not on offer, and what is played in its place. @param {Options} options */
export function bigWords(options) {
  const [least, most] = [facts.big_players[0], facts.big_players.at(-1)];
  const instead = awaitsBig(options) ? t("page.cacao.setup.big_instead") : "";
  return sentences([t("page.cacao.setup.big_players", { least, most }), instead]);
}

/** @param {Options} options @param {number} players */
export function usualDeck(options, players) {
  const on = modulesOf(options);
  const usual = facts.usual_decks.find(
    (deck) => deck.players === players && deck.modules.every((name) => on.includes(name)),
  );
  return usual?.tiles ?? [];
}

/** @param {Options} options @param {number} players */
export const deckOf = (options, players) =>
  options.deck ? names(options.deck) : usualDeck(options, players);

/** What is wrong with the deck, if anything. @param {Options} options @param {number} players */
export function deckFault(options, players) {
  const size = usualDeck(options, players).length;
  const count = deckOf(options, players).length - size;
  if (!count) return "";
  return count > 0
    ? t("page.cacao.setup.deck_long", { size, count })
    : t("page.cacao.setup.deck_short", { size, count: -count });
}

/** The mix in a few words: whole boxes by their names. Nothing for the base game.
 * @param {Options} options */
export function mixWords(options) {
  if (isBig(options)) return t("cacao.module.big");
  const on = modulesOf(options);
  const words = Object.entries(facts.sets).flatMap(([set, modules]) => {
    const chosen = modules.filter((name) => on.includes(name));
    if (chosen.length === modules.length) return t(`cacao.module.${set}`);
    return chosen.map((name) => t(`cacao.module.${name}`));
  });
  return listed(words);
}
