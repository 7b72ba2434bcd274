import { settings } from "./settings.js";
import { t } from "./text.js";

/**
 * Calls the server. A failure throws an error whose message is fit to show.
 * @param {string} path
 * @param {{body?: object, token?: string}} options
 */
export async function request(path, { body, token } = {}) {
  const isFile = body instanceof Blob;
  const headers = new Headers({ "Accept-Language": settings.language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", isFile ? "application/octet-stream" : "application/json");
  const sent = body && { method: "POST", body: isFile ? body : JSON.stringify(body) };
  const response = await fetch(`api/${path}`, { headers, ...sent }).catch(() => {
    throw new Error(t("page.error.unreachable"));
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.message ?? t("page.error.unreachable"));
}

/** @param {string} path @param {{body?: object, token?: string}} [options] */
export const call = async (path, options) => (await request(path, options)).json();

/** @param {unknown} error */
export const reason = (error) => (error instanceof Error ? error.message : String(error));
