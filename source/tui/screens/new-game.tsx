import { stepRound } from '../../basics/lists.js';
import type { GameKind } from '../../engine/game.js';
import { type Choices, chosen, OFF, ON, type Option } from '../../engine/option.js';
import { gameUnder, ruleSettings } from '../../engine/settings.js';
import { LEVEL, WINNABLE } from '../../features/settings/options.js';
import { fieldFor, type FormProps, formScreen } from '../components/Form.js';
import type { Screen, Update } from '../state/state.js';
import { close, inOrder, open, send, setProps } from '../state/updates.js';
import { Gallery, GALLERY_ROWS, galleryWidth } from './Gallery.js';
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

const RANDOM = {
  value: 'random',
  summary: 'a random deal, which is not proven winnable first',
  winnable: undefined,
};

type Deal = (typeof DEALS)[number];

/** Those on offer for the game, and the one of them that is chosen. A random deal stays one when the game changes. */
function dealsFor({ kind, deal, choices }: Props): { offered: Deal[]; current: Deal } {
  const isProven = !gameUnder(kind, choices).solverOnlyFindsWins;
  const offered = isProven ? DEALS : [RANDOM, ...DEALS.filter(({ winnable }) => !winnable)];
  const usual = offered.find(({ winnable }) => winnable === chosen(choices, WINNABLE)) ?? RANDOM;
  return { offered, current: offered.find(({ value }) => value === deal) ?? usual };
}

type Props = FormProps & { readonly kind: GameKind; readonly deal?: string; readonly choices: Choices };

const optionsOf = (kind: GameKind): Option[] => [...ruleSettings(kind), LEVEL];
const keyOf = (option: Option): string => option.key ?? option.name;

/** The picker for a new game: the game, the deal, each of the game's rules, and the level. */
const newGame: Screen<Props> = formScreen((props, { games, settings }) => {
  const { kind, choices } = props;
  const { offered, current } = dealsFor(props);
  const stepGame = (steps: number): Update =>
    setProps(newGame, { kind: stepRound(games, games.indexOf(kind), steps) });
  const stepDeal = (steps: number): Update =>
    setProps(newGame, { deal: stepRound(offered, offered.indexOf(current), steps).value });
  const setRule = (option: Option) => (value: string) =>
    setProps(newGame, { choices: { ...choices, [keyOf(option)]: value } });
  return {
    title: 'New game',
    heading: {
      rows: GALLERY_ROWS,
      width: galleryWidth(games),
      content: (
        <Gallery games={games} chosen={kind} choose={(each) => setProps(newGame, { kind: each, row: 0 })} />
      ),
    },
    fields: [
      { name: 'game', value: kind.title, summary: kind.summary, step: stepGame },
      { name: 'deal', ...current, step: stepDeal },
      ...optionsOf(kind).map((option) => fieldFor(option, chosen(choices, option), setRule(option))),
    ],
    fewestRows: 2 + Math.max(...games.map((each) => optionsOf(each).length)),
    confirm: { label: 'Deal', run: dealAsChosen(props, settings) },
  };
});

export const showNewGame: Update = (state) => {
  const { match, settings } = state.session;

  return open(newGame, { kind: match.game.kind, choices: settings, row: 0 })(state);
};

/** By the commands that the player would have typed. */
function dealAsChosen(props: Props, settings: Choices): Update {
  const { kind, choices } = props;
  const { value, winnable } = dealsFor(props).current;
  const wanted = winnable ? { ...choices, [WINNABLE.name]: winnable } : choices;
  const changes = [...optionsOf(kind), WINNABLE]
    .filter((option) => chosen(wanted, option) !== chosen(settings, option))
    .map((option) => send(`set ${keyOf(option)} ${chosen(wanted, option)}`));
  const last =
    value === BY_NUMBER
      ? askForDealNumber(kind)
      : send(`newgame ${kind.name} ${winnable || value === RANDOM.value ? '' : value}`);
  return inOrder(close, ...changes, last);
}
