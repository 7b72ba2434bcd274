// The lines that were tried on the analysis board. They are kept with the page's place in the
// browser's history, so they outlast a reload and a visit to another screen.

import { setAddress } from "../../ui/navigation.js";
/** @import { Board } from "../../client/types.js" */
import { pack } from "../study_common/links.js";

export class Lines {
  /** Their records. The first is the one that was opened. @type {string[]} */
  records;
  /** Which of them is shown. */
  shown = 0;
  /** Where the player was in a line of their own, if the address does not lead there.
   * @type {{line: number, at: number} | undefined} */
  left;
  #address = location.hash;
  #asked = 0;

  /** @param {Board} board what the address names */
  constructor({ record }) {
    const { records = [], shown = 0, at = 0 } = history.state?.lines ?? {};
    this.records = [...records];
    if (this.#isInAddress) this.shown = shown;
    else if (shown) this.left = { line: shown, at };
    this.records[this.shown] = record;
  }

  /** A review's address goes on naming the game that is reviewed. */
  get #isInAddress() {
    return this.#address.startsWith("#/analysis/");
  }

  /** Shows a record that was reached from a line. One that only goes further takes its place.
   * @param {string} record @param {number} line @param {boolean} mustStay whether that line must not change */
  reach(record, line, mustStay) {
    const isBranch = mustStay || !record.startsWith(this.records[line]);
    const known = this.records.indexOf(record);
    this.shown = known >= 0 ? known : isBranch ? this.records.length : line;
    this.records[this.shown] = record;
  }

  /** @param {Board} board */
  async keep({ record, at }) {
    const [number, { records, shown }] = [++this.#asked, this];
    const address = this.#isInAddress ? `#/analysis/${await pack(record)}/${at}` : this.#address;
    if (number !== this.#asked || location.hash !== this.#address) return;
    setAddress(address, { lines: { records, shown, at } });
    this.#address = address;
  }
}
