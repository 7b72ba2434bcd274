// The screen for the club's password. The address stays as it is, so a link leads on afterwards.

import { can } from "../../client/abilities.js";
import { giveClubPassword } from "../../client/host.js";
import { button } from "../../ui/controls.js";
import { t } from "../../ui/text/messages.js";
import { nothing } from "../../vendor/lit.js";
import { passwordScreen } from "./password_form.js";

/** @param {() => void} skip for the app, whose own games need no password */
export const clubPasswordScreen = (skip) =>
  passwordScreen(
    { title: "page.title", note: "page.password.note", label: "page.password.label" },
    "text",
    (password) => giveClubPassword(password).then(() => location.reload()),
    () => (can.playOffline ? button(t("page.password.skip"), skip, { name: "skip" }) : nothing),
  );
