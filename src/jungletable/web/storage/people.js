// The names of those who have played at this device's real tables.

import { load, store } from "./local_storage.js";

const KEPT = 40;

/** The latest first. @returns {string[]} */
export const knownPeople = () => load("people", []);

/** @param {string[]} names */
export const notePeople = (names) =>
  store("people", [...new Set([...names.filter(Boolean), ...knownPeople()])].slice(0, KEPT));
