import type { Command } from 'commander';
import { addSimulateCommand } from './simulate.js';

export function addShooterCommands(parent: Command): void {
  addSimulateCommand(parent);
}
