// What kind of page this is. `scripts/site` marks the app's HTML, and a server that hosts it says so.

const { app, server } = document.documentElement.dataset;

/** Whether this is the built app, whose own engine runs the tables of this device. */
export const isApp = app !== undefined;

/** Whether this address has a server, for tables with friends. */
export const hasServer = app !== "static";

/** Where to play with friends instead, if the app was built with such an address. */
export const otherServer = server;

/** @param {string} id a table's */
export const isLocal = (id) => id.startsWith("local-");
