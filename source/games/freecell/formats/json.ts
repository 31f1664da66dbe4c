import { ok, refuse } from '../../../basics/result.js';
import { quote } from '../../../basics/text.js';
import { refuseAt } from '../../../notation/layout.js';
import { solvitaireJson, writeJson } from '../../../notation/solvitaire-json.js';
import { suitPilesLine } from '../../../notation/suit-piles.js';
import { layoutOf } from '../rules/layout.js';
import { cellsOf, COLUMN_COUNT, columnsOf } from '../rules/position.js';

/** Its list of cells is empty, or else has an entry for each. */
export const json = solvitaireJson({
  claims: ({ table, stock, waste }) => table.length === COLUMN_COUNT && !stock?.length && !waste?.length,

  layoutOf({ table, cells = [], suitTops }) {
    const [extra] = cells.flatMap((cell) => cell.slice(1));
    if (extra) {
      return refuseAt(extra.line, `${quote(extra.text)} is one too many: a cell holds one card.`);
    }
    const layout = layoutOf(
      table,
      cells.map(([card]) => card),
      suitPilesLine(suitTops),
    );
    return ok({ ...layout, rules: cells.length > 0 ? { cells: `${cells.length}` } : undefined });
  },

  write(position) {
    const cells = cellsOf(position);
    const taken = cells.filter(({ isEmpty }) => !isEmpty);
    if (taken.length > 0 && taken.length < cells.length) {
      return refuse("Solvitaire's JSON needs the cells all empty or all full. fc-solve holds any position.");
    }
    return ok(writeJson(position, columnsOf(position), taken.length > 0 ? { cells } : {}));
  },
});
