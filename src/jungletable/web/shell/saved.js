// The tables of this browser, with the tokens of their seats.

/** @import { Seat } from "./types.js" */
import { load, store } from "./storage.js";

/**
 * @typedef {object} SavedTable
 * @property {string} id
 * @property {string} game
 * @property {Seat[]} seats
 * @property {Record<number, string>} tokens by seat
 * @property {number} seen how many steps have been shown
 * @property {number} touched
 * @property {number[] | null} winners
 */

/** The latest first. @returns {SavedTable[]} */
export const savedTables = () => load("tables", []);

/** @param {string} id */
export const savedTable = (id) => savedTables().find((table) => table.id === id);

/** @param {string} id */
const others = (id) => savedTables().filter((table) => table.id !== id);

/** @param {SavedTable} table */
export const saveTable = (table) => store("tables", [table, ...others(table.id)]);

/** @param {string} id */
export const forgetTable = (id) => store("tables", others(id));

/** @param {string} id @param {Partial<SavedTable>} changes */
export function updateTable(id, changes) {
  const table = savedTable(id);
  if (table) saveTable({ ...table, ...changes, touched: Date.now() });
}
