import { type ReactElement, useMemo } from 'react';
import { clamp, itemAt, upTo } from '../../basics/lists.js';
import { BESIDE_TITLE, Panel } from '../components/Panel.js';
import { Label, More, Row } from '../components/text.js';
import { pageRows, type TextRow } from '../components/wrap.js';
import { onScreen } from '../looks/wording.js';
import { bothWays, closing } from '../state/bindings.js';
import { useScreenState } from '../state/context.js';
import type { Screen, Update } from '../state/state.js';
import { open, setProps } from '../state/updates.js';
import { panelHeight, panelWidth } from '../table/regions.js';
import type { Size } from '../terminal/screen.js';

const WIDEST_TEXT = 76;
const NARROWEST_TEXT = 30;
const TITLE_MARGIN = BESIDE_TITLE + 2;

export type Page = { readonly title: string; readonly lines: readonly string[] };

type Props = {
  readonly pages: readonly Page[];
  readonly closingKeys: readonly string[];
  readonly page: number;
  readonly offset: number;
};

/** Pages of text in a panel. */
const reader: Screen<Props> = {
  bindings(props, { size }) {
    const turn = (steps: number): Update => turnTo(props, props.page + steps);
    return [
      ...bothWays(['left', 'right'], turn, props.pages.length > 1 ? ['page', 2] : undefined),
      ...bothWays(['shift-tab', 'tab'], turn),
      ...bothWays(['up', 'down'], (steps) => scroll(props, steps), ['scroll', 3]),
      ...bothWays(['page-up', 'page-down'], (steps) => scroll(props, steps * (panelHeight(size) - 1))),
      closing('enter', 'space', ...props.closingKeys),
    ];
  },
  scroll,
  Panel: Reader,
};

export const showPages =
  (pages: readonly Page[], ...closingKeys: string[]): Update =>
  (state) => {
    const shown = pages.map((page) => ({ ...page, lines: page.lines.map((line) => onScreen(line, state)) }));
    return open(reader, { pages: shown, closingKeys, page: 0, offset: 0 })(state);
  };

const turnTo = (props: Props, page: number): Update =>
  setProps(reader, { page: (page + props.pages.length) % props.pages.length, offset: 0 });

function scroll({ pages, page, offset }: Props, rows: number): Update {
  return (state) => {
    const { texts, height } = wrapPages(pages, state.size);
    return setProps(reader, { offset: clamp(offset + rows, 0, itemAt(texts, page).length - height) })(state);
  };
}

type Layout = {
  readonly titles: string[];
  readonly texts: TextRow[][];
  readonly width: number;
  readonly height: number;
};

/** All pages get a panel of one size. A title that the frame cannot hold heads the text instead. */
function wrapPages(pages: readonly Page[], size: Size): Layout {
  const widths = pages.flatMap(({ title, lines }) => [
    title.length + TITLE_MARGIN,
    ...lines.map(({ length }) => length),
  ]);
  const width = panelWidth(size, clamp(Math.max(...widths), NARROWEST_TEXT, WIDEST_TEXT));
  const fits = (title: string): boolean => title.length + TITLE_MARGIN <= width;
  const titles = pages.map(({ title }) => (fits(title) ? title : title.replace(/:? .*/, '')));
  const texts = pages.map(({ title, lines }) => pageRows(fits(title) ? lines : [title, '', ...lines], width));
  const height = clamp(Math.max(...texts.map(({ length }) => length)), 1, panelHeight(size));
  return { titles, texts, width, height };
}

function Reader(props: Props): ReactElement {
  const size = useScreenState((state) => state.size);
  const { titles, texts, width, height } = useMemo(() => wrapPages(props.pages, size), [props.pages, size]);
  const lines = itemAt(texts, props.page);
  const offset = clamp(props.offset, 0, lines.length - height);
  const onMore = scroll(props, offset + height < lines.length ? height - 1 : -lines.length);
  const openTone = texts.length > 1 ? 'chosen' : 'accent';
  const tabs = titles.map((title, index) => (
    <Label key={title} tone={index === props.page ? openTone : 'faint'} onClick={turnTo(props, index)}>
      {` ${title} `}
    </Label>
  ));
  return (
    <Panel title={tabs} width={width} footnote={lines.length > height && <More onClick={onMore} />}>
      {upTo(height).map((row) => (
        <TextLine key={row} {...lines[offset + row]} />
      ))}
    </Panel>
  );
}

function TextLine({ lead, rest, isHeading }: Partial<TextRow>): ReactElement {
  return (
    <Row>
      <Label tone={isHeading ? 'accent' : 'strong'}>{lead}</Label>
      <Label>{rest}</Label>
    </Row>
  );
}
