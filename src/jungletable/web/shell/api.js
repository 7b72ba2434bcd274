/** @import { Refusal } from "./types.js" */
import { playerWords } from "./refusals.js";
import { settings } from "./settings.js";
import { t } from "./text.js";

/** The server's reason for a refusal, with its arguments. */
export class Refused extends Error {
  /** @param {Refusal} refusal */
  constructor({ code, message, details }) {
    super(message);
    this.code = code;
    this.details = details;
  }
}

/**
 * Calls the server. A failure throws an error whose message is fit to show.
 * @param {string} path
 * @param {{body?: object, token?: string, signal?: AbortSignal}} options
 */
export async function request(path, { body, token, signal } = {}) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "Accept-Language": settings.language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const sent = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { headers, signal, ...sent }).catch(() => {
    throw new Error(t("page.error.unreachable"));
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw refusal.message ? new Refused(refusal) : new Error(t("page.error.unreachable"));
}

/** @param {string} path @param {{body?: object, token?: string}} [options] */
export const call = async (path, options) => (await request(path, options)).json();

/** @param {unknown} error */
export function reason(error) {
  if (error instanceof Refused) return playerWords(error);
  return error instanceof Error ? error.message : String(error);
}
