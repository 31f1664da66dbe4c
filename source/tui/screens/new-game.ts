import { itemAt, stepRound } from '../../basics/lists.js';
import type { GameKind } from '../../engine/game.js';
import { type Choices, chosen, isOn, OFF, ON, type Option } from '../../engine/option.js';
import { ruleSettings } from '../../engine/settings.js';
import { LEVEL, WINNABLE } from '../../features/settings/options.js';
import { fieldFor, type FormProps, formScreen } from '../components/Form.js';
import type { Screen, Update } from '../state/state.js';
import { close, inOrder, open, send, setProps } from '../state/updates.js';
import { askForDealNumber } from './deal-number.js';

const BY_NUMBER = 'by number';

/** A random deal sets `winnable`. Any other is named after `newgame`. */
const DEALS = [
  { value: 'winnable', summary: 'a random deal that is proven winnable', winnable: ON },
  { value: 'any', summary: 'a random deal, which may be unwinnable', winnable: OFF },
  { value: 'daily', summary: "today's deal: each set of rules has its own" },
  { value: BY_NUMBER, summary: 'a deal whose number you give' },
  { value: 'mirror', summary: 'follow a game with real cards, naming each as it shows' },
];

type Props = FormProps & { readonly kind: GameKind; readonly deal: number; readonly choices: Choices };

const optionsOf = (kind: GameKind): Option[] => [...ruleSettings(kind), LEVEL];
const keyOf = (option: Option): string => option.key ?? option.name;

/** The picker for a new game: the game, the deal, each of the game's rules, and the level. */
const newGame: Screen<Props> = formScreen((props, { games, settings }) => {
  const { kind, deal, choices } = props;
  const stepGame = (steps: number): Update =>
    setProps(newGame, { kind: stepRound(games, games.indexOf(kind), steps) });
  const stepDeal = (steps: number): Update =>
    setProps(newGame, { deal: (deal + steps + DEALS.length) % DEALS.length });
  const setRule = (option: Option) => (value: string) =>
    setProps(newGame, { choices: { ...choices, [keyOf(option)]: value } });
  return {
    title: 'New game',
    fields: [
      { name: 'game', value: kind.title, summary: kind.summary, step: stepGame },
      { name: 'deal', ...itemAt(DEALS, deal), step: stepDeal },
      ...optionsOf(kind).map((option) => fieldFor(option, chosen(choices, option), setRule(option))),
    ],
    fewestRows: 2 + Math.max(...games.map((each) => optionsOf(each).length)),
    confirm: { label: 'Deal', run: dealAsChosen(props, settings) },
  };
});

export const showNewGame: Update = (state) => {
  const { match, settings } = state.session;
  const deal = isOn(settings, WINNABLE) ? 0 : 1;
  return open(newGame, { kind: match.game.kind, deal, choices: settings, row: 0 })(state);
};

/** By the commands that the player would have typed. */
function dealAsChosen({ kind, deal, choices }: Props, settings: Choices): Update {
  const { value, winnable } = itemAt(DEALS, deal);
  const wanted = winnable ? { ...choices, [WINNABLE.name]: winnable } : choices;
  const changes = [...optionsOf(kind), WINNABLE]
    .filter((option) => chosen(wanted, option) !== chosen(settings, option))
    .map((option) => send(`set ${keyOf(option)} ${chosen(wanted, option)}`));
  const last =
    value === BY_NUMBER ? askForDealNumber(kind) : send(`newgame ${kind.name} ${winnable ? '' : value}`);
  return inOrder(close, ...changes, last);
}
