import { andThen, mapResult, ok, refuse, type Result } from '../../basics/result.js';
import type { Game, GameKind } from '../../engine/game.js';
import { parseLayout, type Layout } from '../../engine/layout.js';
import { asFlag, chosen, type Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import type { Setup } from '../match.js';

const EXPORT_MARK = '# Exported by solitaire';

/** A layout belongs to the game whose labels it uses; one without labels, to the game that has none. */
export function identifyLayout(
  text: string,
  games: readonly GameKind[],
): Result<{ kind: GameKind; layout: Layout }> {
  return andThen(parseLayout(text, new Map(games.flatMap((kind) => [...kind.layoutLabels]))), (layout) => {
    const used = [...layout.labelled.keys()];
    const kind = games.find(({ layoutLabels }) => {
      const own = [...layoutLabels.values()];
      return used.length === 0 ? own.length === 0 : used.every((label) => own.includes(label));
    });
    return kind ? ok({ kind, layout }) : refuse('its lines fit no game.');
  });
}

/** Flags win over what the layout implies, and that wins over settings. */
export function setUpLayout(
  kind: GameKind,
  layout: Layout,
  settings: Choices,
  flags: Choices,
): Result<Setup> {
  const game = kind.withRules({ ...settings, ...kind.rulesOfLayout?.(layout), ...flags });
  return mapResult(game.readLayout(layout), (start) => ({ game, start, deal: undefined }));
}

export function writeLayoutFile(game: Game, position: Position): string {
  const flags = game.kind.options.map((option) => asFlag(option, chosen(game.rules, option)));
  const comment = `${EXPORT_MARK}. Rules: ${[game.kind.name, ...flags].join(' ')}`;
  return [comment, ...game.writeLayout(position), ''].join('\n');
}

export const isExportedLayout = (text: string): boolean => text.startsWith(EXPORT_MARK);
