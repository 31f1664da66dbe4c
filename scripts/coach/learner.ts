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
const FEWEST_USES = 100;
const DIGITS = 4;

/** Teaches a network by gradient descent on the cross-entropy of its outputs. */
export class Learner {
  readonly network: Network;
  private readonly uses: Float64Array;
  private lessons = 0;
  private readonly secondErrors = new Float64Array(SECOND_WIDTH);
  private readonly firstErrors = new Float64Array(WIDTH);
  private readonly halfErrors = new Float64Array(WIDTH);

  constructor(inputCount: number, inputsOn: number, roll: Dice) {
    const random = (length: number, most: number): Float64Array =>
      Float64Array.from({ length }, () => (roll(2001) / 1000 - 1) * most);
    const weights = {
      rows: random(inputCount * WIDTH, 0.02).fill(0, 0, WIDTH),
      second: random(SECOND_WIDTH * (WIDTH + 1), 0.3),
      last: random(OUTPUTS * (SECOND_WIDTH + 1), 0.4),
    };
    this.network = new Network(weights, inputsOn);
    this.uses = new Float64Array(inputCount);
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

  private correctRows(inputs: Int16Array, half: number, rate: number): void {
    const { network, halfErrors: errors, uses } = this;
    const { rows } = network.weights;
    for (let unit = 0; unit < WIDTH; unit++) {
      errors[unit] = network.sums[half * WIDTH + unit]! > 0 ? this.firstErrors[unit]! : 0;
    }
    const count = inputs.length >> 1;
    for (let place = half * count; place < (half + 1) * count; place++) {
      const input = inputs[place]!;
      if (input === NO_INPUT) continue;
      const step = rate * Math.min(MOST_BOOST, Math.sqrt(this.lessons / ++uses[input]! / 4));
      const start = input * WIDTH;
      for (let unit = 0; unit < WIDTH; unit += 4) {
        rows[start + unit]! += step * errors[unit]!;
        rows[start + unit + 1]! += step * errors[unit + 1]!;
        rows[start + unit + 2]! += step * errors[unit + 2]!;
        rows[start + unit + 3]! += step * errors[unit + 3]!;
      }
    }
  }

  get stored(): StoredWeights {
    const { rows, second, last } = this.network.weights;
    const rounded = (weights: Float64Array): number[] =>
      [...weights].map((each) => Number(each.toFixed(DIGITS)));
    return {
      rows: [...this.uses].map((uses, input) =>
        uses < FEWEST_USES ? '' : writeRow(rows.slice(input * WIDTH, (input + 1) * WIDTH)),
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
