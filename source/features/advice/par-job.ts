import { newMatch } from '../../match/match.js';
import { parOf } from '../../match/par.js';
import { type AboutPosition, job, openPosition } from '../../services/jobs.js';

/** It has no `moves` if the solver found no win. */
export type Par = { readonly moves?: number };

export const PAR_JOB = job('par', (input: AboutPosition, host): Par => ({
  moves: parOf(newMatch('par', { ...openPosition(input, host), deal: undefined })),
}));
