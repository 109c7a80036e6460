import type { Command } from 'commander';

export function addJudgeCommands(_parent: Command): void {}
