import type { Command } from 'commander';

export function addLinkCommands(_parent: Command): void {}
