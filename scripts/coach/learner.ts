import type { Dice } from '../../source/basics/random.js';
import {
  Network,
  NO_INPUT,
  OUTPUTS,
  SECOND_WIDTH,
  type StoredWeights,
  WIDTH,
  writeRow,
} from '../../source/search/network.js';

/** An input that is seldom on learns faster, up to this many times. */
const MOST_BOOST = 4;
/** The row of an input that is on in a smaller share of the lessons is not worth its bytes. */
const RAREST = 1 / 10_000;
const DIGITS = 4;

/** Teaches a network by gradient descent on the cross-entropy of its outputs. */
export class Learner {
  readonly network: Network;
  private readonly uses: Float64Array;
  private lessons = 0;
  private readonly secondErrors = new Float64Array(SECOND_WIDTH);
  private readonly firstErrors = new Float64Array(WIDTH);
  private readonly starts: Int32Array;
  private readonly steps: Float64Array;

  constructor(inputCount: number, inputsOn: number, roll: Dice) {
    const random = (length: number, most: number): Float64Array =>
      Float64Array.from({ length }, () => (roll(2001) / 1000 - 1) * most);
    const weights = {
      second: random(SECOND_WIDTH * (WIDTH + 1), 0.3),
      last: random(OUTPUTS * (SECOND_WIDTH + 1), 0.4),
      rows: random(inputCount * WIDTH, 0.02).fill(0, 0, WIDTH),
      grain: 1,
    };
    this.network = new Network(weights, inputsOn);
    this.uses = new Float64Array(inputCount);
    this.starts = new Int32Array(inputsOn);
    this.steps = new Float64Array(inputsOn);
  }

  learn(inputs: Int16Array, targets: ArrayLike<number>, rate: number): void {
    const { network, secondErrors, firstErrors } = this;
    network.forget();
    const errors = network.run(inputs);
    for (let unit = 0; unit < OUTPUTS; unit++) errors[unit] = targets[unit]! - errors[unit]!;
    correctLayer(network.weights.last, network.second, errors, secondErrors, rate / 4);
    for (let unit = 0; unit < SECOND_WIDTH; unit++) if (network.second[unit] === 0) secondErrors[unit] = 0;
    correctLayer(network.weights.second, network.first, secondErrors, firstErrors, rate / 2);
    this.lessons++;
    this.correctRows(inputs, 0, rate);
    this.correctRows(inputs, 1, rate);
    network.forget();
  }

  /** Only the units that were on have an error. */
  private correctRows(inputs: Int16Array, half: number, rate: number): void {
    const { network, firstErrors, starts, steps, uses } = this;
    const { rows } = network.weights;
    const size = inputs.length >> 1;
    let count = 0;
    for (let place = half * size; place < (half + 1) * size; place++) {
      const input = inputs[place]!;
      if (input === NO_INPUT) continue;
      starts[count] = input * WIDTH;
      steps[count++] = rate * Math.min(MOST_BOOST, Math.sqrt(this.lessons / ++uses[input]! / 4));
    }
    for (let unit = 0; unit < WIDTH; unit++) {
      if (network.sums[half * WIDTH + unit]! <= 0) continue;
      const error = firstErrors[unit]!;
      for (let index = 0; index < count; index++) rows[starts[index]! + unit]! += steps[index]! * error;
    }
  }

  get stored(): StoredWeights {
    const { rows, second, last } = this.network.weights;
    const rounded = (weights: Float64Array): number[] =>
      [...weights].map((each) => Number(each.toFixed(DIGITS)));
    return {
      rows: [...this.uses].map((uses, input) =>
        uses < RAREST * this.lessons ? '' : writeRow(rows.slice(input * WIDTH, (input + 1) * WIDTH)),
      ),
      second: rounded(second),
      last: rounded(last),
    };
  }
}

/** Also writes the errors of the layer below. */
function correctLayer(
  weights: Float64Array,
  below: Float64Array,
  errors: Float64Array,
  errorsBelow: Float64Array,
  rate: number,
): void {
  const { length } = below;
  errorsBelow.fill(0);
  for (let unit = 0; unit < errors.length; unit++) {
    const error = errors[unit]!;
    if (error === 0) continue;
    const start = unit * (length + 1);
    for (let index = 0; index < length; index++) {
      errorsBelow[index]! += error * weights[start + index]!;
      weights[start + index]! += rate * error * below[index]!;
    }
    weights[start + length]! += rate * error;
  }
}
