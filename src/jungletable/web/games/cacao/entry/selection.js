// Entering a tile at a real table: first the square, and then the tile as it lies.

/** @import { CacaoEvent, CacaoMove } from "../types.js" */
import { ListSelection } from "../../../table/panels/entry_choices.js";
import { sorted } from "../board/squares.js";
import { HutSelection, WorkSelection } from "../play/work_selection.js";

/** @param {CacaoMove[]} moves */
export function startEntry(moves) {
  const [{ type, side, square }] = moves;
  if (type === "build") return new HutSelection(moves);
  if (side || type === "keep" || type === "take") return new WorkSelection(moves);
  return square ? new SquareSelection(moves) : new ListSelection();
}

export class SquareSelection extends ListSelection {
  /** @type {string | undefined} */
  square;

  /** @param {CacaoMove[]} moves */
  constructor(moves) {
    super();
    this.moves = moves;
    this.isFilling = !moves[0].edges;
    this.targets = sorted(moves.map((move) => move.square));
    if (this.isFilling) this.square = this.targets[0];
  }

  /** The moves on the chosen square. */
  get options() {
    return this.moves.filter(({ square }) => square === this.square);
  }

  /** @param {{move: string} & Partial<CacaoEvent>} chosen */
  take(chosen) {
    super.take(chosen);
    this.square = chosen.square;
  }
}

/** Whether an edge's work is its owner's choice. @param {CacaoEvent} event */
export const isTrade = ({ tile }) => /market|kitchen|watering|gemmine/.test(tile);

/** Plain work is put right as forgotten, and not edge by edge. @param {{events: CacaoEvent[]}} step */
export const isCorrectable = ({ events: [first] }) =>
  first.side ? isTrade(first) : first.type !== "draw";
