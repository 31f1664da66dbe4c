import { ok, refuse, type Result } from '../../basics/result.js';
import { printable } from '../../basics/text.js';
import type { Game, GameKind } from '../../engine/game.js';
import { hasUnknownCards } from '../../engine/knowledge.js';
import { contentLines } from '../../engine/layout-text.js';
import type { Position } from '../../engine/position.js';
import { writeRulesText } from './rules-text.js';

const EXPORT_MARK = '# Exported by solitaire';

export function writeLayoutFile(game: Game, position: Position): string {
  return [EXPORT_MARK, `Rules: ${writeRulesText(game)}`, ...game.writeLayout(position), ''].join('\n');
}

/** A way to write a position, with a test of whether a file was written that way. */
export type Exporter = {
  readonly inWords: string;
  write(game: Game, position: Position): Result<string>;
  isOwn(text: string): boolean;
};

const AS_LAYOUT: Exporter = {
  inWords: 'an exported layout',
  write: (game, position) => ok(writeLayoutFile(game, position)),
  isOwn: (text) => text.startsWith(EXPORT_MARK),
};

export function exporterFor(kind: GameKind, word = 'layout'): Result<Exporter> {
  if (word === 'layout') return ok(AS_LAYOUT);
  const format = kind.formats.find((each) => each.export?.word === word);
  if (!format?.export) return refuse(`${kind.title} cannot be written as ${printable(word)}.`);
  const { write } = format.export;
  return ok({
    inWords: `one deal in ${format.name}`,
    write: (game, position) =>
      hasUnknownCards(position)
        ? refuse(`${word} cannot hold unknown cards. A layout can.`)
        : write(game, position),
    isOwn(text) {
      const lines = contentLines(text);
      return !text.includes('#') && format.extent(lines, 0) === lines.length;
    },
  });
}
