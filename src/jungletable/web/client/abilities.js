// What the back ends at this address can do. Screens ask this, and never which back end answers.

import { hasServer, isApp, isLocal, otherServer } from "./app_info.js";

export const can = {
  /** Tables for other devices, with their lobby, news and notifications. */
  playOnline: hasServer,
  /** Players, and with them ratings and a history on every device. */
  signIn: hasServer,
  holdTournaments: hasServer,
  /** Tables that this device keeps itself, which have no players. */
  playOffline: isApp,
};

/** An address that can play online, if this one cannot and knows of one. */
export const onlineAddress = otherServer;

/** Whether a table works offline and goes into a backup. If not, other devices can open it. */
export const isKeptHere = isLocal;
