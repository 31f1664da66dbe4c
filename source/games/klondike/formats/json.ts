import { ok, refuse } from '../../../basics/result.js';
import { turnedDown } from '../../../notation/layout.js';
import { solvitaireJson, writeJson } from '../../../notation/solvitaire-json.js';
import { readRules } from '../rules/options.js';
import {
  deckOf,
  discardOf,
  type KlondikePosition,
  TABLE_PILE_COUNT,
  tablePilesOf,
} from '../rules/position.js';
import { layoutOf } from './parts.js';

export const json = solvitaireJson({
  claims: ({ table, stock, waste, cells }) =>
    !cells?.length && (table.length === TABLE_PILE_COUNT || !!stock?.length || !!waste?.length),

  layoutOf: ({ table, stock = [], waste, suitTops }) =>
    ok(
      layoutOf({
        deck: stock.toReversed(),
        discard: waste,
        suitTops,
        table: table.map((pile) => pile.map((word) => (/[cdhs]$/.test(word.text) ? turnedDown(word) : word))),
      }),
    ),

  write(given, rules) {
    const position = given as KlondikePosition;
    if (position.pass > 1 && readRules(rules).passes !== Infinity) {
      return refuse('JSON cannot say which pass it is, and passes are limited. A layout can.');
    }
    const others = { stock: [deckOf(position)], waste: [discardOf(position)] };
    return ok(writeJson(position, tablePilesOf(position), others));
  },
});
