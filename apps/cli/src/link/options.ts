import { SHIFTS } from '@x/link-path';
import { LEVELS } from '@x/link-path/game';
import { Option } from 'commander';

export const levelOption = () =>
  new Option('--level <level>', '6 × 8, 8 × 10 or 10 × 12 tiles')
    .choices(Object.keys(LEVELS))
    .default('easy');

export const shiftOption = () =>
  new Option('--shift <mode>', 'how tiles slide after a match').choices(SHIFTS).default('none');

export const outsideOption = () => new Option('--no-outside', 'paths may not run round the board');
