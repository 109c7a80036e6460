import type { Command } from 'commander';

export function addShooterCommands(_parent: Command): void {}
