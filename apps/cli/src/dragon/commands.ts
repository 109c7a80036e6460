import type { Command } from 'commander';

export function addDragonCommands(_parent: Command): void {}
