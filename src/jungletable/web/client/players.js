// The calls about this browser's player. The key is in an HttpOnly cookie, where no script sees it.

/** @import { Code, DeviceCode, Devices, Leaderboard, Me, Player } from "./types.js" */
/** @import { CallOptions } from "./transport.js" */
import { request } from "./transport.js";

/** The token that stands for the key in the cookie. It works at each of the player's seats. */
export const KEY = "cookie";

/** @param {string} path @param {CallOptions} options */
const call = (path, options) => request(path, { ...options, needsServer: true });

/** A call about the player. @param {string} path @param {CallOptions} [options] */
export const callAsPlayer = (path, options) =>
  call(`players/me${path}`, { ...options, token: KEY });

/** @returns {Promise<{player: Player | null}>} */
export const fetchSession = () => call("session", { body: {}, isQuiet: true });

/** @returns {Promise<Me>} */
export const fetchMe = () => callAsPlayer("", { isQuiet: true });

/** @param {string} name */
export const makePlayer = (name) => call("players", { body: { name } });

/** @param {string} code a device's, or the recovery code */
export const signIn = (code) => call("sign-in", { body: { code } });

/** @param {string} name */
export const renamePlayer = (name) => callAsPlayer("/name", { body: { name } });

/** @returns {Promise<Code>} */
export const makeRecoveryCode = () => callAsPlayer("/recovery-code", { body: {} });

/** @returns {Promise<DeviceCode>} */
export const makeDeviceCode = () => callAsPlayer("/device-code", { body: {} });

/** @returns {Promise<Devices>} */
export const fetchDevices = () => callAsPlayer("/devices", { isQuiet: true });

/** @param {string} device */
export const signOut = (device) => callAsPlayer(`/devices/${device}/sign-out`, { body: {} });

/** @returns {Promise<object>} */
export const fetchExport = () => callAsPlayer("/export", { timeout: 120_000 });

export const deletePlayer = () => callAsPlayer("/delete", { body: {}, timeout: 120_000 });

/** @param {string} game @returns {Promise<Leaderboard>} */
export const fetchLeaderboard = (game) => call(`leaderboard/${game}`, {});
