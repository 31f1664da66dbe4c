import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { unwrap } from '../../source/basics/result.js';
import { parseCard } from '../../source/cards/notation.js';
import { DealFile } from '../../source/features/files/deal-file.js';
import { fifteen } from '../../source/games/fifteen/index.js';
import { freecell } from '../../source/games/freecell/index.js';
import { klondike } from '../../source/games/klondike/index.js';
import { parseLayout } from '../../source/notation/layout-text.js';

export const fixturePath = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name) => readFileSync(fixturePath(name), 'utf8');

/** The rows of a tab-separated fixture, as objects keyed by its header. */
export function table(name) {
  const [header, ...rows] = fixture(name)
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
  return rows.map((row) => Object.fromEntries(header.map((column, index) => [column, row[index]])));
}

export const klondikeWith = (rules = {}) => klondike.withRules(rules);
export const fifteenWith = (rules = {}) => fifteen.withRules(rules);

export const cards = (words) => words.split(' ').filter(Boolean).map(parseCard);

export const positionOf = (game, text) =>
  unwrap(game.readLayout(unwrap(parseLayout(text, game.kind.layoutLabels))));

export const freecellWith = (rules = {}) => freecell.withRules(rules);

export const readLayoutFile = (text, context, flags?) => new DealFile(text, context, flags).pick();
