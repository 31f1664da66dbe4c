import { build, install } from './setup-steps.js';

install();
build();
