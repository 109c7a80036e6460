import type { Command } from 'commander';
import { addCheckCommand } from './check.js';
import { addGradeCommand } from './grade.js';
import { addScoreTestsCommand } from './score-tests.js';

export function addJudgeCommands(parent: Command): void {
  addCheckCommand(parent);
  addGradeCommand(parent);
  addScoreTestsCommand(parent);
}
