import { itemAt, stepRound, upTo } from '../../basics/lists.js';
import type { GameKind } from '../../engine/game.js';
import { chosen, OFF, ON, type Choices, type Option } from '../../engine/option.js';
import type { Command } from '../../session/language/command.js';
import type { Session } from '../../session/session.js';
import { isOn, LEVEL, THEME, WINNABLE } from '../../session/settings.js';

export type MenuRow = { readonly name: string; readonly value: string; readonly summary: string };

const DEALS = [
  { value: 'winnable', summary: 'a random deal that is proven winnable' },
  { value: 'any', summary: 'a random deal, which may be unwinnable' },
  { value: 'daily', summary: "today's deal, the same for everyone" },
];

/** The picker for a new game: a row for the game, one for each of its rules, the deal and the theme. */
export class Menu {
  row = 0;
  private kind: GameKind;
  private choices: Choices;
  private deal: number;

  constructor(private readonly session: Session) {
    this.kind = session.match.game.kind;
    this.choices = session.settings;
    this.deal = isOn(session.settings, WINNABLE) ? 0 : 1;
  }

  private get options(): Option[] {
    return [...this.kind.options, LEVEL, THEME];
  }

  /** Shown at once, so that the player can see what they pick. */
  get theme(): string {
    return chosen(this.choices, THEME);
  }

  get rows(): MenuRow[] {
    return [
      { name: 'game', value: this.kind.title, summary: this.kind.summary },
      { name: 'deal', ...itemAt(DEALS, this.deal) },
      ...this.options.map((option) => ({
        name: option.name,
        value: chosen(this.choices, option),
        summary: option.summary,
      })),
    ];
  }

  stepUpright(steps: number): void {
    this.row = stepRound(upTo(this.rows.length), this.row, steps);
  }

  stepSideways(steps: number): void {
    const { games } = this.session;
    const option = this.options[this.row - 2];
    if (option) {
      const value = stepRound(option.choices, option.choices.indexOf(chosen(this.choices, option)), steps);
      this.choices = { ...this.choices, [option.name]: value };
    } else if (this.row === 0) this.kind = stepRound(games, games.indexOf(this.kind), steps);
    else this.deal = stepRound(upTo(DEALS.length), this.deal, steps);
  }

  /** What the player would have typed. */
  get commands(): Command[] {
    const { value: deal } = itemAt(DEALS, this.deal);
    const choices =
      deal === 'daily' ? this.choices : { ...this.choices, [WINNABLE.name]: deal === 'any' ? OFF : ON };
    const changed = [...this.options, WINNABLE].filter(
      (option) => chosen(choices, option) !== chosen(this.session.settings, option),
    );
    return [
      ...changed.map((option): Command => ({
        name: 'set',
        setting: option.name,
        value: chosen(choices, option),
      })),
      { name: 'newgame', kind: this.kind, deal: deal === 'daily' ? deal : undefined },
    ];
  }
}
