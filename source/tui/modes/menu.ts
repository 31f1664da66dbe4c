import { itemAt, stepRound, upTo } from '../../basics/lists.js';
import type { GameKind } from '../../engine/game.js';
import { type Choices, chosen, OFF, ON, type Option } from '../../engine/option.js';
import { ruleSettings } from '../../session/game-settings.js';
import { DEAL_WORDS } from '../../session/language/parse-new-game.js';
import { isOn, LEVEL, WINNABLE } from '../../session/settings.js';
import { button, type Span } from '../spans.js';
import { type Field, fieldFor, FormMode } from './form.js';
import type { Host } from './mode.js';

const DEALS = [
  { value: 'winnable', summary: 'a random deal that is proven winnable' },
  { value: 'any', summary: 'a random deal, which may be unwinnable' },
  { value: 'daily', summary: "today's deal, the same for everyone" },
  { value: 'mirror', summary: 'follow a game with real cards, naming each as it shows' },
];

/** The picker for a new game: the game, the deal, each of the game's rules, and the level. */
export class MenuMode extends FormMode {
  protected readonly confirm = { label: 'Deal', run: (): void => this.deal() };
  private kind: GameKind;
  private choices: Choices;
  private dealIndex: number;

  constructor(host: Host) {
    const { session } = host;
    super(host, 'New game', 3 + Math.max(...session.games.map(({ options }) => options.length)));
    this.kind = session.match.game.kind;
    this.choices = session.settings;
    this.dealIndex = isOn(session.settings, WINNABLE) ? 0 : 1;
  }

  private get options(): Option[] {
    return [...ruleSettings(this.kind), LEVEL];
  }

  protected fields(): Field[] {
    const { games } = this.host.session;
    const { kind } = this;
    return [
      {
        name: 'game',
        value: kind.title,
        summary: kind.summary,
        step: (steps) => (this.kind = stepRound(games, games.indexOf(kind), steps)),
      },
      {
        name: 'deal',
        ...itemAt(DEALS, this.dealIndex),
        step: (steps) => (this.dealIndex = stepRound(upTo(DEALS.length), this.dealIndex, steps)),
      },
      ...this.options.map((option) =>
        fieldFor(
          option,
          chosen(this.choices, option),
          (value) => (this.choices = { ...this.choices, [option.key ?? option.name]: value }),
        ),
      ),
    ];
  }

  protected moreButtons(): Span[] {
    const { host } = this;
    return [
      button('History', () => host.run({ name: 'history', filter: {} })),
      { text: ' ' },
      button('Settings', () => host.run({ name: 'set' })),
    ];
  }

  /** What the player would have typed. */
  private deal(): void {
    const { host } = this;
    const { value: deal } = itemAt(DEALS, this.dealIndex);
    const isRandom = !DEAL_WORDS.includes(deal);
    const choices = !isRandom
      ? this.choices
      : { ...this.choices, [WINNABLE.name]: deal === 'any' ? OFF : ON };
    host.close();
    for (const option of [...this.options, WINNABLE]) {
      const value = chosen(choices, option);
      if (value !== chosen(host.session.settings, option)) {
        host.run({ name: 'set', setting: option.key ?? option.name, value });
      }
    }
    host.run({ name: 'newgame', kind: this.kind, deal: isRandom ? undefined : deal });
  }
}
