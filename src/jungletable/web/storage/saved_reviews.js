// The last few reviews of records. A table's review is stored with the table instead.

/** @import { Decision, Outline } from "../client/types.js" */
import { load, store } from "./local_storage.js";

export const KEPT = 3;
const MAX_LETTERS = 400_000; // of one review, so that the tables' tokens always find room

/** @returns {Record<string, (Outline | Decision)[]>} by the record's text, the latest last */
const savedReviews = () => load("reviews", {});

/** @param {string} record */
export const savedReview = (record) => savedReviews()[record];

/** @param {string} record @param {(Outline | Decision)[]} parts */
export function saveReview(record, parts) {
  if (JSON.stringify([record, parts]).length > MAX_LETTERS) return;
  const others = Object.entries(savedReviews()).filter(([text]) => text !== record);
  store("reviews", Object.fromEntries([...others, [record, parts]].slice(-KEPT)));
}
