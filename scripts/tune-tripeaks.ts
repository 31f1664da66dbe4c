import { writeFileSync } from 'node:fs';
import { percent } from '../source/basics/rates.js';
import { learnByPlaying } from './tripeaks/self-play.js';

/* Learns the weights of the TriPeaks coach afresh. It is seeded, and takes about four minutes. */

const GAMES_PLAYED = 120_000;

const weights = learnByPlaying(GAMES_PLAYED, (games, shareWon) =>
  console.log(`${games} games, ${percent(shareWon)} won`),
);
writeFileSync(
  new URL('../source/games/tripeaks/coach/weights.json', import.meta.url),
  `${JSON.stringify(weights)}\n`,
);
