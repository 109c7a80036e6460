import { checkTestNames } from './judge/assignment.js';
import type { Settings } from './judge/options.js';
import { withJdk, type Jdk } from './languages/java/jdk.js';
import { JUnit } from './suites/java/junit.js';
import { withTeacherTests, type TeacherTests } from './suites/teacher-tests.js';

/** What all the submissions of one run share. */
export interface Tools {
  jdk: Jdk;
  junit: JUnit;
  teacherTests?: TeacherTests;
}

/** Lends `use` the tools of a run, once the teacher's tests, if there are any, have been checked. */
export function withTools<T>(settings: Settings, use: (tools: Tools) => Promise<T>): Promise<T> {
  return withJdk((jdk) => {
    const junit = new JUnit(jdk);
    return withTeacherTests(settings, junit, (teacherTests) => {
      if (teacherTests) checkTestNames(settings.assignment, teacherTests.names);
      return use({ jdk, junit, teacherTests });
    });
  }, settings.classpath);
}
