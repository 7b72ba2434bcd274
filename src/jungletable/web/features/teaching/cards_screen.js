// The cards to show the table, one at a time: a line to say, and an example that moves.

/** @import { Catalogue, Section } from "../../client/types.js" */
/** @import { Screen } from "../../ui/screen.js" */
import { GAMES } from "../../games/index.js";
import { button, iconButton } from "../../ui/controls.js";
import { setAddress } from "../../ui/navigation.js";
import { announce, redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { stayAwake } from "../../ui/wake_lock.js";
import { guard, html, nothing, unsafeHTML } from "../../vendor/lit.js";
import { page } from "../frame/page.js";
import { articleOf, movingFigure } from "../rules/article.js";
import { conditionsIn, isShown } from "../rules/modules.js";
import { realPlan } from "../setup/real_plan.js";
import { openSetup } from "../setup/setup_dialog.js";
import { showCode } from "./crib_screen.js";

/** @param {Catalogue} catalogue @param {string} name @param {number} first from 1 @returns {Screen} */
export function cardsScreen(catalogue, name, first) {
  const [game, plan, open] = [GAMES[name], realPlan(catalogue, name), new AbortController()];
  let [number, count] = [first, 0];

  /** @param {number} direction */
  function turn(direction) {
    if (number + direction < 1 || number + direction > count) return;
    number += direction;
    setAddress(`#/teach/${name}/${number}`);
    redraw();
    announce(document.querySelector(".teaching-card")?.textContent ?? "");
  }

  /** @param {Section} section */
  const card = ({ title, blocks: [line, example] }) => html`<article class="teaching-card">
    <h2>${title}</h2>${unsafeHTML(line.html)}${movingFigure(game, example)}
  </article>`;

  function body() {
    const article = articleOf(name, "cards");
    if (typeof article === "string") return html`<p role="status">${article}</p>`;
    const cards = article.sections.filter((one) => isShown(one, conditionsIn(game, plan.options)));
    count = cards.length;
    number = Math.min(number, count);
    const play = () => openSetup(catalogue, { ...plan, explains: true });
    const next =
      number < count
        ? button(t("page.teach.next"), () => turn(1), {
            primary: true,
            name: "next",
            repeats: true,
          })
        : button(t("page.teach.first_round"), play, { primary: true, name: "first-round" });
    // Each card is a new element, so that its example starts from the beginning.
    const shown = cards.map((one, index) =>
      index + 1 === number ? guard([one], () => card(one)) : nothing,
    );
    return html`${shown}<div class="card-steps">
      ${iconButton("previous", t("page.teach.previous"), () => turn(-1), number === 1)}
      <span>${number} / ${count}</span>${next}
    </div>`;
  }

  /** @param {KeyboardEvent} event */
  function press({ key }) {
    if (!document.querySelector("dialog[open]")) turn({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0);
  }

  const code = () =>
    iconButton("devices", t("page.teach.show_code"), () => showCode(catalogue, name, plan.options));
  return {
    opened() {
      stayAwake(open.signal);
      addEventListener("keydown", press, { signal: open.signal });
    },
    close: () => open.abort(),
    draw: () =>
      page(
        {
          place: "real_table",
          title: t(`${name}.name`),
          parent: `#/teach/${name}`,
          kind: "reading cards",
          game: name,
          aside: code(),
        },
        body(),
      ),
  };
}
