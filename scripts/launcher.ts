import { loadProgram } from './code-cache.js';

// This is dist/cli.js.
void loadProgram().run();
