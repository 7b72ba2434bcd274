// Lets a screen recover by itself when the network or the server comes back.

import { NoAnswer } from "../client/errors.js";
import { whileHere } from "./screen.js";

const PAUSE = 3000; // a server that returns sends no event

/** Calls `again` once, unless the player has gone elsewhere by then.
 * @param {unknown} error @param {() => void} again */
export function retryIfUnanswered(error, again) {
  if (!(error instanceof NoAnswer)) return;
  const act = whileHere(again);
  const timer = setTimeout(retry, PAUSE);
  addEventListener("online", retry);
  function retry() {
    clearTimeout(timer);
    removeEventListener("online", retry);
    act(undefined);
  }
}
