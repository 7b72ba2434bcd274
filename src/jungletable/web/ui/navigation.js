// The only writer of the browser's history, so that Back goes where a phone's user expects.
// A plain link, or setting `location.hash`, still adds an entry.

export const HOME = "#/";
const MAX_STEPS = 40; // browsers keep 50 entries
const MAX_LETTERS = 80; // a longer address holds a record, and is never looked for

/** What each entry holds, beside its screen's own keys. `trail` has the addresses of the entries
 * before it. A dialog adds an `isExtra` entry, for Back to take away. That entry stays when the
 * dialog is closed in another way, and stands for the one under it, whose address in a trail is "".
 * @typedef {{trail: string[], isExtra?: boolean}} Entry */

const address = () => (location.hash.length > 1 ? location.hash : HOME);

/** @type {{address: string, entry: Entry}} */
let here = { address: address(), entry: { trail: [], ...history.state } };
/** Says whether one was open. @type {() => boolean} */
let closeDialog = () => false;
/** By an entry's place in the history. @type {number[]} */
const scrolls = [];

/** @param {Entry} entry @param {string} [url] @param {"pushState" | "replaceState"} how */
function write(entry, url, how = "replaceState") {
  history[how](entry, "", url);
  here = { address: address(), entry };
}

/** The entry after this one. */
function following() {
  const { trail } = here.entry;
  scrolls.splice(trail.length + 1);
  return { trail: [...trail, here.address.slice(0, MAX_LETTERS)] };
}

function arrive() {
  const [left, entry] = [here, /** @type {Partial<Entry>} */ (history.state ?? {})];
  const { trail } = entry;
  scrolls[left.entry.trail.length] = scrollY;
  if (!trail) write(address() === left.address ? left.entry : following());
  else if (left.entry.isExtra && trail.length === left.entry.trail.length - 1) {
    write({ ...left.entry, trail, isExtra: false }, left.address);
    if (!closeDialog()) history.back();
  } else {
    here = { address: address(), entry: { ...entry, trail } };
    const isForward = trail.length === left.entry.trail.length + 1;
    if (isForward && entry.isExtra && here.address === left.address) history.forward();
  }
}

/** @param {() => void} open shows the screen that the address names */
export function followAddress(open) {
  addEventListener("hashchange", ({ newURL }) => newURL === location.href && open());
  open();
}

history.scrollRestoration = "manual";
write(here.entry);
addEventListener("popstate", arrive);

/** How far this screen was scrolled when it was left. */
export const lastScroll = () => scrolls[here.entry.trail.length] ?? 0;

/** Opens the present address anew. */
export const reopen = () =>
  void dispatchEvent(new HashChangeEvent("hashchange", { newURL: location.href }));

/** Changes the address or the state of the screen that is open. @param {object} own its own keys */
export const setAddress = (url = here.address, own = {}) => write({ ...here.entry, ...own }, url);

/** @param {string} url @param {object} own what the next screen finds in `history.state` */
export function go(url, own = {}) {
  scrolls[here.entry.trail.length] = scrollY;
  write({ ...own, ...following() }, url, "pushState");
  reopen();
}

/** Opens a screen in place of this one, so that Back does not return here. @param {string} url */
export function goInstead(url) {
  const { trail, isExtra } = here.entry;
  scrolls.splice(trail.length);
  write({ trail, isExtra }, url);
  reopen();
}

/** @param {(earlier: string) => boolean} isWanted @param {() => void} otherwise */
function returnTo(isWanted, otherwise) {
  const { trail } = here.entry;
  const index = trail.findLastIndex(isWanted);
  if (index < 0 || trail.length - index > MAX_STEPS) otherwise();
  else history.go(index - trail.length);
}

/** Goes back to a screen if the way led through it. @param {string} url */
export function goUp(url, otherwise = () => goInstead(url)) {
  if (url === here.address) scrollTo(0, 0);
  else returnTo((earlier) => earlier === url, otherwise);
}

/** @param {string} parent where to go if this screen was the first, as from a shared link */
export const goBack = (parent) => returnTo(Boolean, () => goInstead(parent));

/** Lets Back close the dialog that has just opened. @param {typeof closeDialog} close */
export function letBackClose(close) {
  closeDialog = close;
  const { trail, isExtra } = here.entry;
  if (!isExtra)
    write({ ...here.entry, trail: [...trail, ""], isExtra: true }, undefined, "pushState");
}

/** A link's click handler. A click that asks for a new tab is left to the browser.
 * @param {() => void} act @returns {(event: MouseEvent) => void} */
export const onFollow = (act) => (event) => {
  if (event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  act();
};
