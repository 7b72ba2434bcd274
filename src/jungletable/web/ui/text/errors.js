// Errors in words for players. The server's own messages may name fields, moves and coordinates.

/** @import { Refusal } from "../../client/types.js" */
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
