import { clamp, itemAt, stepRound, upTo } from '../../basics/lists.js';
import { panelRoom } from '../table/regions.js';
import { wrapLine } from '../components/wrap.js';
import { ACCENT, CHOSEN, FAINT, withLeadMarked, type PanelContent } from '../spans.js';
import { bothWays, closing, type Binding, type Host, type Mode } from './mode.js';

export type Page = { readonly title: string; readonly lines: readonly string[] };

const WIDEST_TEXT = 76;
const NARROWEST_TEXT = 30;

/** Pages of text in a panel, with the one that is open and how far it is scrolled. */
export class ReaderMode implements Mode {
  private page = 0;
  private offset = 0;

  constructor(
    private readonly host: Host,
    private readonly pages: readonly Page[],
    /** The key that opened it closes it too. */
    private readonly ownKeys: readonly string[] = [],
  ) {}

  bindings(): Binding[] {
    const { height } = panelRoom(this.host.size);
    return [
      ...bothWays(['left', 'right'], this.pages.length > 1 ? ['page', 2] : undefined, (steps) =>
        this.turn(steps),
      ),
      ...bothWays(['shift-tab', 'tab'], undefined, (steps) => this.turn(steps)),
      ...bothWays(['up', 'down'], ['scroll', 3], (steps) => this.scroll(steps)),
      ...bothWays(['page-up', 'page-down'], undefined, (steps) => this.scroll(steps * (height - 1))),
      closing(this.host, 'enter', 'space', ...this.ownKeys),
    ];
  }

  scroll(rows: number): void {
    const { pages, height } = this.wrapped();
    this.offset = clamp(this.offset + rows, 0, Math.max(0, itemAt(pages, this.page).length - height));
  }

  panel(): PanelContent {
    const { pages, width, height } = this.wrapped();
    const lines = itemAt(pages, this.page);
    const offset = clamp(this.offset, 0, Math.max(0, lines.length - height));
    const isTabbed = this.pages.length > 1;
    const onClick = (): void => this.scroll(offset + height < lines.length ? height - 1 : -lines.length);
    return {
      title: this.pages.map(({ title }, index) => ({
        text: ` ${title} `,
        paint: index !== this.page ? FAINT : isTabbed ? CHOSEN : ACCENT,
        onClick: () => this.turn(index - this.page),
      })),
      width,
      rows: upTo(height).map((row) => withLeadMarked(lines[offset + row] ?? '')),
      footnote: lines.length > height ? [{ text: ' more ', paint: ACCENT, onClick }] : [],
    };
  }

  private turn(steps: number): void {
    [this.page, this.offset] = [stepRound(upTo(this.pages.length), this.page, steps), 0];
  }

  /** All pages get a panel of one size. */
  private wrapped(): { pages: string[][]; width: number; height: number } {
    const room = panelRoom(this.host.size);
    const longest = Math.max(
      NARROWEST_TEXT,
      ...this.pages.flatMap(({ title, lines }) => [title.length + 4, ...lines.map((line) => line.length)]),
    );
    const width = Math.min(longest, WIDEST_TEXT, room.width);
    const pages = this.pages.map(({ lines }) => lines.flatMap((line) => wrapLine(line, width)));
    return { pages, width, height: clamp(Math.max(...pages.map((lines) => lines.length)), 1, room.height) };
  }
}
