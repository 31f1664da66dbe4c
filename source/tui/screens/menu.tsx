import type { ReactElement } from 'react';
import { stepRound } from '../../basics/lists.js';
import type { GameKind } from '../../engine/game.js';
import { type Choices, chosen, OFF, ON, type Option } from '../../engine/option.js';
import { ruleSettings } from '../../session/game-settings.js';
import type { Session } from '../../session/session.js';
import { isOn, LEVEL, WINNABLE } from '../../session/settings.js';
import { type Field, fieldFor, Form, formBindings, type FormModel, scrollForm } from '../components/Form.js';
import { Button } from '../components/Label.js';
import { useScreenState } from '../state/context.js';
import type { Screen, Update } from '../state/state.js';
import { close, inOrder, open, send, setProps } from '../state/updates.js';

/** A random deal sets `winnable`. Any other is named after `newgame`. */
type Deal = { readonly value: string; readonly summary: string; readonly winnable?: string };

const WINNABLE_DEAL = { value: 'winnable', summary: 'a random deal that is proven winnable', winnable: ON };
const ANY_DEAL = { value: 'any', summary: 'a random deal, which may be unwinnable', winnable: OFF };
const DEALS: readonly Deal[] = [
  WINNABLE_DEAL,
  ANY_DEAL,
  { value: 'daily', summary: "today's deal, the same for everyone" },
  { value: 'mirror', summary: 'follow a game with real cards, naming each as it shows' },
];

type Props = {
  readonly kind: GameKind;
  readonly deal: Deal;
  readonly choices: Choices;
  readonly row: number;
};

/** The picker for a new game: the game, the deal, each of the game's rules, and the level. */
const menu: Screen<Props> = {
  bindings: (props, { session }) => formBindings(formOf(props, session)),
  scroll: (props, rows) => (state) => scrollForm(formOf(props, state.session), rows)(state),
  staysOpenAfterMoves: true,
  Panel: Menu,
};

export const showMenu: Update = (state) => {
  const { match, settings } = state.session;
  const deal = isOn(settings, WINNABLE) ? WINNABLE_DEAL : ANY_DEAL;
  return open(menu, { kind: match.game.kind, deal, choices: settings, row: 0 })(state);
};

const optionsOf = (kind: GameKind): Option[] => [...ruleSettings(kind), LEVEL];
const keyOf = (option: Option): string => option.key ?? option.name;

function formOf(props: Props, { games, settings }: Session): FormModel {
  const { kind, deal, choices, row } = props;
  const change = (changes: Partial<Props>): Update => setProps(menu, { ...props, ...changes });
  const fields: Field[] = [
    {
      name: 'game',
      value: kind.title,
      summary: kind.summary,
      step: (steps) => change({ row: 0, kind: stepRound(games, games.indexOf(kind), steps) }),
    },
    {
      name: 'deal',
      ...deal,
      step: (steps) => change({ row: 1, deal: stepRound(DEALS, DEALS.indexOf(deal), steps) }),
    },
    ...optionsOf(kind).map((option, index) =>
      fieldFor(option, chosen(choices, option), (value) =>
        change({ row: 2 + index, choices: { ...choices, [keyOf(option)]: value } }),
      ),
    ),
  ];
  const run = inOrder(close, ...commandsToDeal(props, settings).map(send));
  return { fields, row, choose: (to) => change({ row: to }), confirm: { label: 'Deal', run } };
}

/** What the player would have typed. */
function commandsToDeal({ kind, deal, choices }: Props, settings: Choices): string[] {
  const wanted = deal.winnable ? { ...choices, [WINNABLE.name]: deal.winnable } : choices;
  return [
    ...[...optionsOf(kind), WINNABLE]
      .filter((option) => chosen(wanted, option) !== chosen(settings, option))
      .map((option) => `set ${keyOf(option)} ${chosen(wanted, option)}`),
    `newgame ${kind.name} ${deal.winnable ? '' : deal.value}`,
  ];
}

function Menu(props: Props): ReactElement {
  const session = useScreenState((state) => state.session);
  const mostFields = 2 + Math.max(...session.games.map((kind) => optionsOf(kind).length));
  return (
    <Form title="New game" fewestRows={mostFields} {...formOf(props, session)}>
      <Button onClick={send('history')}>History</Button>
      <Button onClick={send('set')}>Settings</Button>
    </Form>
  );
}
