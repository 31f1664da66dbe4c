import { ok, refuse, type Result } from '../../basics/result.js';
import { printable } from '../../basics/text.js';
import type { Game, GameKind } from '../../engine/game.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import type { Position } from '../../engine/position.js';
import { dealLines, EXPORT_MARK, findDeals, type FoundDeal } from './find-deals.js';
import { readDeal } from './read-deal.js';
import { writeRulesText } from '../rules-text.js';

export function writeLayoutFile(game: Game, position: Position): string {
  return [EXPORT_MARK, `Rules: ${writeRulesText(game)}`, ...game.writeLayout(position), ''].join('\n');
}

/** A way to write a position, with a test of whether a file holds one such position and nothing else. */
export type Exporter = {
  readonly inWords: string;
  write(game: Game, position: Position): Result<string>;
  isOwn(text: string, games: readonly GameKind[]): boolean;
};

const AS_LAYOUT: Exporter = {
  inWords: 'one exported layout',
  write: (game, position) => ok(writeLayoutFile(game, position)),
  isOwn: (text, games) =>
    text.startsWith(EXPORT_MARK) && !text.includes('#', 1) && soleDeal(text, games) !== undefined,
};

export function exporterFor(kind: GameKind, word = 'layout'): Result<Exporter> {
  if (word === 'layout') return ok(AS_LAYOUT);
  const format = kind.formats.find((each) => each.export?.word === word);
  if (!format?.export) return refuse(`${kind.title} cannot be written as ${printable(word)}.`);
  const { write } = format.export;
  return ok({
    inWords: `one deal in ${format.name ?? `${word}'s format`}`,
    write: (game, position) =>
      hasUnknownCards(position)
        ? refuse(`${word} cannot hold unknown cards. A layout can.`)
        : write(position, game.rules),
    isOwn(text, games) {
      const deal = text.includes('#') ? undefined : soleDeal(text, games);
      return deal?.format.export?.word === word && deal.notes.length === 0 && !hasUnknownCards(deal.start);
    },
  });
}

/** The deal of a text that opens, and has no other deal and no title. */
function soleDeal(text: string, games: readonly GameKind[]): (FoundDeal & { start: Position }) | undefined {
  const lines = dealLines(text);
  const [found] = findDeals(lines, games);
  if (!found || found.lines.length + found.notes.length !== lines.length) return undefined;
  const read = readDeal(found, (kind, rules) => kind.withRules(rules));
  return read.ok ? { ...found, start: read.value.start } : undefined;
}
