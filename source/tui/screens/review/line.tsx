import { Spacer } from 'ink';
import type { ReactElement } from 'react';
import { clamp, itemAt, upTo } from '../../../basics/lists.js';
import { unwrap } from '../../../basics/result.js';
import { capitalised } from '../../../basics/text.js';
import type { Played } from '../../../engine/events.js';
import type { Move } from '../../../engine/move.js';
import { betterLine, type ReviewedMove, sequelOf } from '../../../features/review/reviewed-moves.js';
import { knowledgeOf } from '../../../match/match.js';
import { proposal } from '../../../match/narration.js';
import { type View, viewOf } from '../../../match/view.js';
import { Section } from '../../components/Panel.js';
import { Bar, Label } from '../../components/text.js';
import { useLook } from '../../looks/look.js';
import { withSuitSymbols } from '../../looks/wording.js';
import { bothWays } from '../../state/bindings.js';
import type { Binding, Message, Screen, State, Update } from '../../state/state.js';
import { changeProps, open } from '../../state/updates.js';
import { Board } from '../play/Board.js';

const LINES = {
  better: { key: '+', offer: 'better line', title: 'The better line' },
  sequel: { key: '-', offer: 'what follows', title: 'What follows your move' },
};

type Props = {
  readonly reviewed: ReviewedMove;
  readonly name: keyof typeof LINES;
  readonly moves: readonly Move[];
  /** The position before each move, and after the last. They hold only the cards that the player had seen. */
  readonly steps: readonly Played[];
  readonly step: number;
  readonly view: View;
  /** To the review, as it stood. */
  readonly back: Update;
};

/** Steps through one of a lesson's two lines. */
const lineScreen: Screen<Props> = {
  bindings: (props) => [
    ...bothWays(['left', 'right'], (steps) => stepTo(props, props.step + steps), ['step', 1]),
    { keys: ['home'], run: stepTo(props, 0) },
    { keys: ['end'], run: stepTo(props, Infinity) },
    ...lineBindings(props.reviewed, props.back, props.name),
    { keys: ['escape', 'enter', 'tab'], offer: ['back to the review', 1], run: props.back },
  ],
  scroll: (props, rows) => stepTo(props, props.step + rows),
  position: ({ reviewed, view }) => ({ game: reviewed.match.game, view }),
  Header: LineHeader,
  Board: ({ moves, step }) => <Board marks={{ advised: moves[step] }} />,
  Side: LineSide,
  messages: commentOn,
};

/** The keys for the lines of a move that has a lesson. That of the line on the board steps on. */
export function lineBindings(reviewed: ReviewedMove, back: Update, shown?: Props['name']): Binding[] {
  if (betterLine(reviewed).length === 0) return [];
  return (['better', 'sequel'] as const).map((name) => ({
    keys: [LINES[name].key],
    offer: name === shown ? undefined : [LINES[name].offer, 2],
    run:
      name === shown
        ? changeProps(lineScreen, (props) => shownAt(props, props.step + 1))
        : (state) => openLine(reviewed, name, back)(state),
  }));
}

function openLine(reviewed: ReviewedMove, name: Props['name'], back: Update): Update {
  const { match, index } = reviewed;
  const moves = name === 'better' ? betterLine(reviewed) : sequelOf(reviewed);
  const steps: Played[] = [{ position: knowledgeOf(match, index).position, events: [] }];
  for (const move of moves) steps.push(unwrap(match.game.play(itemAt(steps, -1).position, move)));
  const line = { reviewed, name, moves, steps, back };
  return open(lineScreen, { ...line, ...shownAt(line, 1) });
}

function shownAt(
  { reviewed, steps }: Pick<Props, 'reviewed' | 'steps'>,
  wanted: number,
): Pick<Props, 'step' | 'view'> {
  const step = clamp(wanted, 0, steps.length - 1);
  return { step, view: viewOf(reviewed.match.game, itemAt(steps, step)) };
}

const stepTo = (props: Props, step: number): Update => changeProps(lineScreen, () => shownAt(props, step));

const wordsFor = ({ reviewed, moves, steps }: Props, index: number): string =>
  capitalised(proposal(reviewed.match.game, itemAt(steps, index).position, itemAt(moves, index)));

/** The move just made; at the start of the better line its reason, and at the end of the other what is wrong. */
function commentOn(props: Props, { look: { glyphs } }: State): Message[] {
  const { reviewed, name, moves, step } = props;
  const { reason, cause } = reviewed.judgement?.lesson ?? {};
  const remark = name === 'better' ? step === 1 && reason : step === moves.length && cause;
  const text =
    step === 0
      ? 'Before the move.'
      : `${reviewed.index + step}. ${wordsFor(props, step - 1)}. ${remark || ''}`;
  return [
    { tone: name === 'sequel' && remark ? 'urgent' : 'plain', text: withSuitSymbols(text.trim(), glyphs) },
  ];
}

function LineHeader({ name, moves, step }: Props): ReactElement {
  return (
    <Bar>
      <Label tone="accent"> {LINES[name].title}</Label>
      <Spacer />
      <Label tone="strong">{`${step}/${moves.length} `}</Label>
    </Bar>
  );
}

const MOVES_AHEAD = 10;

function LineSide(props: Props): ReactElement {
  const { glyphs } = useLook();
  const { reviewed, name, moves, step } = props;
  return (
    <Section title={LINES[name].title} isElastic>
      {upTo(Math.min(moves.length, step + MOVES_AHEAD)).map((index) => (
        <Label key={index} tone={index === step - 1 ? 'chosen' : 'plain'} onClick={stepTo(props, index + 1)}>
          {`${`${reviewed.index + index + 1}`.padStart(3)} ${withSuitSymbols(wordsFor(props, index), glyphs)}`}
        </Label>
      ))}
    </Section>
  );
}
