import type { Command } from 'commander';
import { addCheckCommand } from './check.js';
import { addGradeCommand } from './grade.js';

export function addJudgeCommands(parent: Command): void {
  addCheckCommand(parent);
  addGradeCommand(parent);
}
