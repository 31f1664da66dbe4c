import { itemAt, sum } from '../../basics/lists.js';
import { allowed, andThen, mapResult, ok, refuse, type Result, within } from '../../basics/result.js';
import { withoutInvisibles } from '../../basics/text.js';
import type { DealFormat, Lines, TextLine } from '../../engine/deal-format.js';
import type { Game, GameKind } from '../../engine/game.js';
import { contentLines, parseLayout } from '../../engine/layout-text.js';
import type { Layout } from '../../engine/layout.js';
import { asFlag, type Choices, chosen } from '../../engine/option.js';
import type { Position } from '../../engine/position.js';
import { checkUnknownCards, withLastCardWorkedOut } from '../../engine/unknown-cards.js';
import { gameUnder } from '../game-settings.js';
import { LAYOUT_LIMIT, pastLimit } from '../limits.js';
import type { Offer } from '../match.js';
import type { Context } from '../session.js';
import { findDeals, type FoundDeal } from './find-deals.js';
import { readRulesText } from './rules-text.js';

const RULES_LINE = /^\s*rules\s*:(.*)/is;
/** Where the first release put the rules, and did not read them back. */
const RULES_COMMENT = /^# Exported by solitaire\. Rules:([^\r\n]*)/m;

/** What the arguments of a run say about a deal. Flags win over its own rules, and those over settings. */
export type Wishes = { readonly flags?: Choices; readonly kind?: GameKind };

/** The deals of a text. Each is read only when it is wanted, so a file of many costs no more than its text. */
export class DealFile {
  readonly count: number = 0;
  private lines: Lines;
  private readonly rulesLines: Lines;
  private readonly oldRules: string;

  constructor(
    text: string,
    private readonly context: Context,
    private readonly wishes: Wishes = {},
  ) {
    const lines = contentLines(text);
    const isOfADeal = (line: TextLine): boolean => !RULES_LINE.test(line.text);
    this.lines = lines.filter(isOfADeal);
    this.rulesLines = lines.filter((line) => RULES_LINE.test(line.text));
    this.oldRules = (this.rulesLines.length === 0 && RULES_COMMENT.exec(withoutInvisibles(text))?.[1]) || '';
    // "##" starts a comment, unless the file makes no sense that way.
    if (/(?<!#)##(?!#)/.test(text) && !this[Symbol.iterator]().next().value?.ok) {
      this.lines = contentLines(text, true).filter(isOfADeal);
    }
    for (const deals = this.found(); !deals.next().done;) this.count++;
  }

  /** Whether it begins as only a deal could, sound or not. */
  get isPlainlyADeal(): boolean {
    const [first] = this.found();
    return first !== undefined && (first.format.doubt ?? 0) <= 1;
  }

  *[Symbol.iterator](): Generator<Result<Offer>, undefined> {
    for (const found of this.found()) yield this.open(found);
  }

  /** The one deal of the file, or the one at a place in it, counted from 1. */
  pick(place?: number): Result<Offer> {
    const { count } = this;
    if (count === 0) return refuse('it holds no cards.');
    let index = 0;
    for (const found of this.found()) {
      index++;
      if (index === place || count === 1) {
        return (place ?? 1) > count ? refuse('it holds only one deal.') : this.open(found);
      }
      // What looks like a second deal may be a fault in the only one.
      const opened = place === undefined && index <= FIRST_DEALS_CHECKED ? this.open(found) : undefined;
      if (opened && !opened.ok) return opened;
    }
    return refuse(
      `it holds ${count} deals. Choose one: "solitaire --layout FILE --pick N", with N from 1 to ${count}.`,
    );
  }

  private found(): Generator<FoundDeal> {
    return findDeals(this.lines, this.context.games);
  }

  private open(found: FoundDeal): Result<Offer> {
    const { kind: named } = this.wishes;
    if (sum(found.lines.map(({ text }) => text.length)) > LAYOUT_LIMIT.most) return pastLimit(LAYOUT_LIMIT);
    const read = this.setUp(found.kind, found.format.read(found.lines), found);
    // Lines that fit no game well are better explained by the one that the player named.
    if (!read.ok && named && named !== found.kind && (found.format.doubt ?? 0) > 1) {
      return this.setUp(named, parseLayout(found.lines, named.layoutLabels), found);
    }
    return andThen(checkNamedGame(found.kind, named), () => read);
  }

  private setUp(kind: GameKind, layout: Result<Layout>, { format, lines }: FoundDeal): Result<Offer> {
    if (!layout.ok) return layout;
    const { flags = {} } = this.wishes;
    const end = itemAt(lines, -1).number;
    const rulesLine = this.rulesLines.findLast(({ number }) => number < end) ?? this.rulesLines[0];
    return andThen(rulesOfLine(rulesLine?.text ?? '', kind), (written) => {
      const own = { ...written, ...layout.value.rules, ...kind.rulesOfLayout?.(layout.value) };
      const game = gameUnder(kind, this.context.settings, { ...own, ...flags });
      const position = andThen(game.readLayout(layout.value), (read) =>
        checkUnknownCards(game, withLastCardWorkedOut(read)),
      );
      return mapResult(position, (start) => ({
        setup: { game, start, deal: undefined },
        remark: remarkOn(format, layout.value, start),
        warning: warnOfOldExport(this.oldRules, game, flags),
      }));
    });
  }
}

const FIRST_DEALS_CHECKED = 2;

export const readLayoutFile = (text: string, context: Context, wishes?: Wishes): Result<Offer> =>
  new DealFile(text, context, wishes).pick();

/** What the file was taken for, unless it is a layout as `export` writes one. */
function remarkOn({ name }: DealFormat, { piles }: Layout, start: Position): string | undefined {
  if (name) return `Read as ${name}.`;
  const isUnmarked = !piles.some(({ words }) => words.some((word) => word.startsWith('<')));
  const hides = start.piles.some(({ faceDown, faceUp }) => faceDown > 0 && faceUp.length > 0);
  return isUnmarked && hides ? 'Read as a layout whose covered cards lie face down.' : undefined;
}

/** A file decides the game, but must not contradict one that was named. */
export const checkNamedGame = (found: GameKind, named: GameKind | undefined): Result<undefined> =>
  named && named !== found ? refuse(`it holds a game of ${found.name}, not of ${named.name}.`) : allowed;

function rulesOfLine(text: string, kind: GameKind): Result<Choices> {
  const [, line = ''] = RULES_LINE.exec(text) ?? [];
  // Such a line used to be skipped as a title, so one that names no rule still is.
  const namesRule = line.includes('--') || kind.options.some(({ name }) => line.toLowerCase().includes(name));
  return namesRule ? within('its "Rules:" line', readRulesText(line, kind)) : ok({});
}

function warnOfOldExport(comment: string, game: Game, flags: Choices): string | undefined {
  const noted = readRulesText(comment, game.kind);
  if (!noted.ok) return undefined;
  const differing = game.kind.options.filter(
    ({ name }) => (noted.value[name] ?? game.rules[name]) !== game.rules[name],
  );
  if (differing.length === 0) return undefined;
  const asFlags = (choices: Choices): string =>
    differing.map((option) => asFlag(option, chosen(choices, option))).join(' ');
  const advice = differing.some(({ name }) => name in flags) ? '' : ' Give those flags to keep its rules.';
  return `This layout was exported with ${asFlags(noted.value)}, but is opened with ${asFlags(game.rules)}.${advice}`;
}
