// What a move against the rules gets at a real table: the rule, with its picture.

/** @import { RealSession } from "../../table/session/real_session.js" */
import { iconButton } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";
import { t } from "../../ui/text/messages.js";
import { html } from "../../vendor/lit.js";
import { articleOf, drawBlock } from "../rules/article.js";

/** @param {RealSession} session */
export function brokenRule(session) {
  const { game, refusal } = session;
  const questions = refusal && articleOf(game.name, "questions");
  if (typeof questions !== "object") return undefined;
  const found = questions.sections.find(({ blocks }) =>
    blocks.some(({ settles }) => settles?.includes(refusal?.code ?? "")),
  );
  function close() {
    session.refusal = undefined;
    redraw();
  }
  return (
    found &&
    html`<section class="strip broken-rule" tabindex="0" aria-label=${t("page.study.rules")}>
      <h2>${found.title}</h2>${iconButton("close", t("page.close"), close)}
      ${found.blocks.map((block) => drawBlock(game, block))}
    </section>`
  );
}
