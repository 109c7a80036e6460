import type { Command } from 'commander';
import { addDealCommand } from './deal.js';
import { addPlayCommand } from './play.js';
import { addRateCommand } from './rate.js';
import { addSolveCommand } from './solve.js';

export function addLinkCommands(parent: Command): void {
  addDealCommand(parent);
  addSolveCommand(parent);
  addRateCommand(parent);
  addPlayCommand(parent);
}
