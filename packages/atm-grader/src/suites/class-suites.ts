import { mkdtemp } from 'node:fs/promises';
import { join } from 'node:path';
import pMap from 'p-map';
import type { Submission } from '../intake/download.js';
import type { Path } from '../intake/folder.js';
import type { GradeOptions, Settings } from '../judge/options.js';
import type { SubmissionReport } from '../judge/report.js';
import type { CrossRun, SuiteReport } from '../judge/suite-report.js';
import { prepareProgram } from '../languages/prepare.js';
import { withScratch } from '../process/scratch.js';
import { cross } from './cross.js';
import type { JUnit } from './java/junit.js';
import { measureSuite, type Measured } from './measure.js';

/** The tests of a class. */
export interface ClassSuites {
  /** Scores one submission's tests. */
  score(submission: Pick<Submission, 'name' | 'path' | 'error'>): Promise<SuiteReport>;
  /** Runs everyone's tests on everyone's program. A report's `tests` is what `score` gave. */
  cross(graded: { path: Path; report: SubmissionReport }[], jobs: number): Promise<CrossRun[]>;
}

/** Lends `use` the means to run a class's tests. For a cross, what scoring learns is kept. */
export function withClassSuites<T>(
  junit: JUnit,
  settings: Settings & Pick<GradeOptions, 'cross' | 'onProgress'>,
  use: (suites: ClassSuites) => Promise<T>,
): Promise<T> {
  const kept = new Map<SuiteReport | undefined, Measured['runnable']>();
  return withScratch((scratch) => {
    const newFolder = () => mkdtemp(join(scratch, 'suite-'));
    return use({
      async score(submission) {
        const measure = (folder: string) => measureSuite(submission, junit, settings, folder);
        if (!settings.cross) return (await withScratch(measure)).report;
        const { report, runnable } = await measure(await newFolder());
        kept.set(report, runnable);
        return report;
      },

      async cross(graded, jobs) {
        const rows = graded.flatMap(({ report }) => {
          const runnable = kept.get(report.tests);
          return runnable?.parts.length ? { report, ...runnable } : [];
        });
        const columns = await pMap(
          graded.filter(({ report }) => rows.length > 0 && wasRun(report)),
          async ({ path, report }) => {
            const { launch } = await prepareProgram(path, junit.jdk, await newFolder(), settings);
            return { name: report.name, launch };
          },
          { concurrency: jobs },
        );
        return cross(rows, columns, { ...settings, jobs });
      },
    });
  });
}

function wasRun({ verdict, error }: SubmissionReport): boolean {
  return verdict !== 'not-judged' && error?.code !== 'not-own-work';
}
