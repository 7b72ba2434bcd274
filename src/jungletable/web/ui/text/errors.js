// Errors in words for players. The server's own messages may name fields, moves and coordinates.

/** @import { Refusal } from "../../client/types.js" */
import { NoAnswer, Refused } from "../../client/errors.js";
import { hasText, t } from "./messages.js";

/** @param {Refusal} refusal */
export function playerWords({ code, details, message }) {
  // Whoever opened a file needs the line or the field to mend it.
  if (details.file) return message;
  const key = `page.refusal.${code}`;
  if (hasText(key)) return t(key, details);
  const isTechnical = details.field || details.line || /^(field|record)\./.test(code);
  return isTechnical ? t("page.study.unusable") : message;
}

/** Any error, in words for the player. @param {unknown} error */
export function reason(error) {
  if (error instanceof Refused) return playerWords(error);
  if (error instanceof NoAnswer) return t("page.error.unreachable");
  return error instanceof Error ? error.message : String(error);
}
