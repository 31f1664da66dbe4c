import { squash } from './logistic.js';

/*
 * A small neural network that values a position. It uses only +, × and ÷, which round alike on every machine.
 *
 * A position is two halves that the rules treat alike, and a half is a list of inputs that are on. Each input
 * has a row of weights. A half adds up its rows, and the two sums feed one more layer.
 */
export const WIDTH = 32;
export const SECOND_WIDTH = 16;
export const OUTPUTS = 2;
/** For a place in the list that has no input. Its row stays zero. */
export const NO_INPUT = 0;

export type Weights = {
  /** WIDTH for each input, in grains. As whole numbers they fit the processor's cache. */
  readonly rows: Float64Array | Int16Array;
  readonly grain: number;
  /** For each unit of the second layer, WIDTH weights and a bias. */
  readonly second: Float64Array;
  /** For each output, SECOND_WIDTH weights and a bias. */
  readonly last: Float64Array;
};

export class Network {
  /** Of the last run: each half's sum, the two layers, and the outputs, which lie between 0 and 1. */
  readonly sums = new Float64Array(2 * WIDTH);
  readonly first = new Float64Array(WIDTH);
  readonly second = new Float64Array(SECOND_WIDTH);
  readonly outputs = new Float64Array(OUTPUTS);
  private readonly summed: Int16Array;
  /** Where the rows start that a run adds to a half's sum, and those that it takes out. */
  private readonly added: Int32Array;
  private readonly removed: Int32Array;

  constructor(
    readonly weights: Weights,
    inputsOn: number,
  ) {
    this.summed = new Int16Array(inputsOn);
    this.added = new Int32Array(inputsOn);
    this.removed = new Int32Array(inputsOn);
  }

  /** For after the weights have changed. */
  forget(): void {
    this.summed.fill(NO_INPUT);
    this.sums.fill(0);
  }

  run(inputs: Int16Array): Float64Array {
    const { sums, first, second, outputs, weights } = this;
    this.sumRows(inputs, 0);
    this.sumRows(inputs, 1);
    for (let unit = 0; unit < WIDTH; unit++) {
      first[unit] = positive(sums[unit]!) + positive(sums[WIDTH + unit]!);
    }
    for (let unit = 0; unit < SECOND_WIDTH; unit++) {
      second[unit] = positive(weighted(first, weights.second, unit * (WIDTH + 1)));
    }
    for (let unit = 0; unit < OUTPUTS; unit++) {
      outputs[unit] = squash(weighted(second, weights.last, unit * (SECOND_WIDTH + 1)));
    }
    return outputs;
  }

  /** Swaps only the rows that differ from the last run's. Stored weights add up exactly, so that run leaves no trace. */
  private sumRows(inputs: Int16Array, half: number): void {
    const { summed, added, removed } = this;
    const size = summed.length >> 1;
    let [additions, removals] = [0, 0];
    for (let place = half * size, end = place + size; place < end; place++) {
      const input = inputs[place]!;
      const before = summed[place]!;
      if (input === before) continue;
      summed[place] = input;
      if (input !== NO_INPUT) added[additions++] = input * WIDTH;
      if (before !== NO_INPUT) removed[removals++] = before * WIDTH;
    }
    this.addRows(added, additions, half * WIDTH, this.weights.grain);
    this.addRows(removed, removals, half * WIDTH, -this.weights.grain);
  }

  /** Eight units at a time, whose totals stay in the processor's registers. */
  private addRows(starts: Int32Array, count: number, first: number, factor: number): void {
    const { sums } = this;
    const { rows } = this.weights;
    for (let unit = 0; unit < WIDTH; unit += 8) {
      let [a, b, c, d, e, f, g, h] = [0, 0, 0, 0, 0, 0, 0, 0];
      for (let index = 0; index < count; index++) {
        const at = starts[index]! + unit;
        a += rows[at]!;
        b += rows[at + 1]!;
        c += rows[at + 2]!;
        d += rows[at + 3]!;
        e += rows[at + 4]!;
        f += rows[at + 5]!;
        g += rows[at + 6]!;
        h += rows[at + 7]!;
      }
      const to = first + unit;
      sums[to]! += factor * a;
      sums[to + 1]! += factor * b;
      sums[to + 2]! += factor * c;
      sums[to + 3]! += factor * d;
      sums[to + 4]! += factor * e;
      sums[to + 5]! += factor * f;
      sums[to + 6]! += factor * g;
      sums[to + 7]! += factor * h;
    }
  }
}

const positive = (value: number): number => (value + Math.abs(value)) * 0.5;

function weighted(values: Float64Array, weights: Float64Array, start: number): number {
  const { length } = values;
  let total = weights[start + length]!;
  for (let index = 0; index < length; index += 4) {
    total +=
      values[index]! * weights[start + index]! +
      values[index + 1]! * weights[start + index + 1]! +
      (values[index + 2]! * weights[start + index + 2]! + values[index + 3]! * weights[start + index + 3]!);
  }
  return total;
}

/** A row is base64 of a scale and WIDTH bytes, or empty if its input never came up in training. */
export type StoredWeights = {
  readonly rows: readonly string[];
  readonly second: readonly number[];
  readonly last: readonly number[];
};

/** Every stored weight is a whole number of these. */
const GRAIN = 1 / 4096;
const ZERO_BYTE = 128;

export function writeRow(row: Weights['rows']): string {
  const scale = Math.ceil(Math.max(GRAIN, ...Array.from(row, Math.abs)) / GRAIN / (ZERO_BYTE - 1));
  return btoa(
    String.fromCharCode(scale, ...Array.from(row, (each) => ZERO_BYTE + Math.round(each / GRAIN / scale))),
  );
}

export function readWeights(stored: StoredWeights): Weights {
  const rows = new Int16Array(stored.rows.length * WIDTH);
  for (const [input, text] of stored.rows.entries()) {
    const bytes = atob(text);
    for (let index = 1; index < bytes.length; index++) {
      rows[input * WIDTH + index - 1] = (bytes.charCodeAt(index) - ZERO_BYTE) * bytes.charCodeAt(0);
    }
  }
  return {
    rows,
    grain: GRAIN,
    second: Float64Array.from(stored.second),
    last: Float64Array.from(stored.last),
  };
}
