// A link's address in this page, and the message that carries it.

/** @import { Catalogue } from "../../client/types.js" */
/** @import { Link } from "./envelope.js" */
import { playersName } from "../../storage/player.js";
import { settings } from "../../storage/settings.js";
import { t } from "../../ui/text/messages.js";
import { pageLink } from "../sharing/table_links.js";
import { wrap } from "./envelope.js";

/** @param {Link} link */
export const addressOf = (link) => `#/link/${wrap(link)}`;

/** @param {Catalogue} catalogue @param {string} words @param {Link} link */
export const messageWith = (catalogue, words, link) =>
  `${words}\n${pageLink(catalogue, `link/${wrap(link)}`)}`;

export const ownName = () => settings.name.trim() || (playersName() ?? "");

/** @param {Link} link */
export const senderOf = ({ names, from }) => names[from] || t("page.link.a_friend");
