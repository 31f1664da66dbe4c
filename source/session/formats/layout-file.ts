import { allowed, andThen, mapResult, ok, refuse, within, type Result } from '../../basics/result.js';
import { withoutInvisibles } from '../../basics/text.js';
import type { Game, GameKind } from '../../engine/game.js';
import { parseLayout, type Layout } from '../../engine/layout.js';
import { asFlag, chosen, type Choices } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import type { Offer } from '../match.js';
import type { Context } from '../session.js';
import { readRulesText, writeRulesText } from './rules-text.js';

const EXPORT_MARK = '# Exported by solitaire';
const RULES_LINE = /^[^\S\r\n]*rules[^\S\r\n]*:([^\r\n#]*)/im;
/** Where the first release put the rules, and did not read them back. */
const RULES_COMMENT = /^# Exported by solitaire\. Rules:([^\r\n]*)/m;

/** What the arguments of a run say about a layout. Flags win over its own rules, and those over settings. */
export type LayoutWishes = { readonly flags?: Choices; readonly kind?: GameKind };

export function readLayoutFile(
  file: string,
  { games, settings }: Context,
  { flags = {}, kind: named }: LayoutWishes = {},
): Result<Offer> {
  const text = withoutInvisibles(file);
  return andThen(identifyLayout(text.replace(RULES_LINE, ''), games), ({ kind: found, layout }) => {
    const setUp = (kind: GameKind): Result<Offer> =>
      andThen(rulesOfFile(text, kind), (written) => {
        const game = kind.withRules({ ...settings, ...written, ...kind.rulesOfLayout?.(layout), ...flags });
        return mapResult(game.readLayout(layout), (start) => ({
          setup: { game, start, deal: undefined },
          warning: warnOfOldExport(text, game, flags),
        }));
      });
    const read = setUp(found);
    // A file that fits neither game is better explained by the one that the player named.
    if (!read.ok && named && layout.labelled.size === 0) return setUp(named);
    return andThen(checkNamedGame(found, named), () => read);
  });
}

/** A file decides the game, but must not contradict one that was named. */
export const checkNamedGame = (found: GameKind, named: GameKind | undefined): Result<undefined> =>
  named && named !== found ? refuse(`it holds a game of ${found.name}, not of ${named.name}.`) : allowed;

/** A layout belongs to the game whose labels it uses; one without labels, to the game that has none. */
function identifyLayout(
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

function rulesOfFile(text: string, kind: GameKind): Result<Choices> {
  const [, line = ''] = RULES_LINE.exec(text) ?? [];
  // Such a line used to be skipped as a title, so one that names no rule still is.
  const namesRule = line.includes('--') || kind.options.some(({ name }) => line.toLowerCase().includes(name));
  return namesRule ? within('its "Rules:" line', readRulesText(line, kind)) : ok({});
}

function warnOfOldExport(text: string, game: Game, flags: Choices): string | undefined {
  const noted = readRulesText(RULES_COMMENT.exec(text)?.[1] ?? '', game.kind);
  if (!noted.ok || RULES_LINE.test(text)) return undefined;
  const differing = game.kind.options.filter(
    ({ name }) => (noted.value[name] ?? game.rules[name]) !== game.rules[name],
  );
  if (differing.length === 0) return undefined;
  const asFlags = (choices: Choices): string =>
    differing.map((option) => asFlag(option, chosen(choices, option))).join(' ');
  const advice = differing.some(({ name }) => name in flags) ? '' : ' Give those flags to keep its rules.';
  return `This layout was exported with ${asFlags(noted.value)}, but is opened with ${asFlags(game.rules)}.${advice}`;
}

export function writeLayoutFile(game: Game, position: Position): string {
  return [EXPORT_MARK, `Rules: ${writeRulesText(game)}`, ...game.writeLayout(position), ''].join('\n');
}

export const isExportedLayout = (text: string): boolean => text.startsWith(EXPORT_MARK);
