import type { Command } from 'commander';

export function addBankCommands(_parent: Command): void {}
