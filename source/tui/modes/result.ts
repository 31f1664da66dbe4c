import { itemAt, stepRound, upTo } from '../../basics/lists.js';
import { clockTime } from '../../basics/text.js';
import { dealName, gameTitle } from '../../session/describe.js';
import { resultOf } from '../../session/formats/result-line.js';
import type { Command } from '../../session/language/command.js';
import { isWon, type Match, owesToSolver, positionOf } from '../../session/match.js';
import { againstPar, parOf } from '../../session/records/share.js';
import type { RuleSetStats } from '../../session/records/stats.js';
import { panelRoom } from '../table/regions.js';
import { wrapLine } from '../components/wrap.js';
import { ACCENT, CHOSEN, FAINT, type PanelContent, type Row, type Span, STRONG } from '../spans.js';
import { type Binding, bothWays, closing, type Host, type Mode } from './mode.js';

const WIDTH = 36;
const NAME_WIDTH = 8;
const FIGURE_WIDTH = 9;

type Choice = readonly [label: string, command: Command];

const ONWARD: readonly Choice[] = [
  ['Deal again', { name: 'newgame' }],
  ['Choose another game', { name: 'menu' }],
];
const REVIEW: Choice = ['Review this game', { name: 'review' }];
const AFTER_A_WIN: readonly Choice[] = [
  ...ONWARD,
  REVIEW,
  ['Share the result', { name: 'share' }],
  ['See all your results', { name: 'stats' }],
];
const AFTER_PRACTICE: readonly Choice[] = [
  ['Back to your game', { name: 'back' }],
  ['Back to the review', { name: 'review' }],
];
const AFTER_A_DEAD_END: readonly Choice[] = [
  ['Rewind to a winnable position', { name: 'rewind' }],
  ['Restart this deal', { name: 'restart' }],
  REVIEW,
  ...ONWARD,
];

/** The end of a game that is won or dead: its figures against the player's best, and what to do next. */
export class ResultMode implements Mode {
  readonly givesWay: boolean;
  private readonly choices: readonly Choice[];
  private row = 0;

  constructor(
    private readonly host: Host,
    private readonly bests: RuleSetStats | undefined,
  ) {
    this.givesWay = !isWon(host.session.match);
    const { practice, match } = host.session;
    const calendar: Choice[] = match.daily ? [['See the calendar', { name: 'calendar' }]] : [];
    this.choices = practice
      ? AFTER_PRACTICE
      : this.givesWay
        ? AFTER_A_DEAD_END
        : [...AFTER_A_WIN, ...calendar];
  }

  bindings(): Binding[] {
    const choice = itemAt(this.choices, this.row);
    return [
      {
        keys: ['enter'],
        line: [choice[0].toLowerCase().replace(/ (to|this) .*/, ''), 1],
        run: () => this.choose(choice),
      },
      ...bothWays(
        ['up', 'down'],
        ['choose', 3],
        (steps) => (this.row = stepRound(upTo(this.choices.length), this.row, steps)),
      ),
      closing(this.host),
    ];
  }

  panel(): PanelContent {
    const { match, practice } = this.host.session;
    const width = Math.min(WIDTH, panelRoom(this.host.size).width);
    const title = !isWon(match)
      ? 'No useful move is left'
      : owesToSolver(match)
        ? 'Solved'
        : practice
          ? 'You won, in practice'
          : 'You won!';
    const names = [gameTitle(match.game), ...(match.deal === undefined ? [] : [dealName(match)])];
    const pointer = this.host.glyphs.cursor.charAt(0);
    const rows: Row[] = [
      ...(names.join(', ').length <= width ? [names.join(', ')] : names)
        .flatMap((name) => wrapLine(name, width))
        .map((text) => [{ text, paint: FAINT }]),
      [],
      ...this.figures(match),
      [],
      ...this.choices.map((choice, index): Row => [
        {
          text: `${index === this.row ? pointer : ' '} ${choice[0]}`.padEnd(width),
          paint: index === this.row ? CHOSEN : undefined,
          onClick: () => this.choose(choice),
        },
      ]),
    ];
    return { title: [{ text: ` ${title} `, paint: ACCENT }], width, rows };
  }

  private figures(match: Match): Row[] {
    const { bests } = this;
    const counts = !this.host.session.practice && resultOf(match)?.outcome === 'won';
    const par = isWon(match) ? parOf(match) : undefined;
    const row = (
      name: string,
      own: number,
      best: number | null | undefined,
      isBetter: (best: number) => boolean,
      show: (value: number) => string = String,
    ): Row => {
      const old = best ?? undefined;
      const isRecord = counts && (old === undefined || isBetter(old));
      const beside = [
        ...(isRecord ? ['new best'] : []),
        ...(old === undefined ? [] : [`${isRecord ? 'was' : 'best'} ${show(old)}`]),
      ].join(', ');
      return figureRow(name, show(own), { text: beside, paint: isRecord ? ACCENT : FAINT });
    };
    const [moves, { score }] = [match.history.line.size, positionOf(match)];
    return [
      row('Moves', moves, bests?.fewestMoves, (best) => moves < best),
      ...(par === undefined
        ? []
        : [figureRow('Par', `${par}`, { text: againstPar(match, par), paint: FAINT })]),
      row('Time', match.elapsedMs, bests?.bestTimeMs, (best) => match.elapsedMs < best, clockTime),
      ...(match.game.scoreKind === 'none'
        ? []
        : [row('Score', score, bests?.bestScore, (best) => score > best)]),
    ];
  }

  private choose([, command]: Choice): void {
    this.host.close();
    this.host.run(command);
  }
}

const figureRow = (name: string, figure: string, beside: Span): Row => [
  { text: name, width: NAME_WIDTH },
  { text: figure, width: FIGURE_WIDTH, paint: STRONG },
  beside,
];
