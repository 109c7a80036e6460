/** A JUnit 4 class with these members. `head` goes before it, and `tail` after its name. */
export function junitClass(name, members, { head = '', tail = '', imports = USUAL_IMPORTS } = {}) {
  return `${imports}
    import org.junit.*;
    import static org.junit.Assert.*;
    ${head}
    public class ${name} ${tail} {
      ${members}
    }`;
}

/** A JUnit 5 class with these members. `head` goes before it. */
export const jupiterClass = (name, members, head = '') => `${USUAL_IMPORTS}
  import org.junit.jupiter.api.*;
  import static org.junit.jupiter.api.Assertions.*;
  ${head}
  class ${name} {
    ${members}
  }`;

const USUAL_IMPORTS = 'import com.uj.atm.common.*; import com.uj.atm.interfaces.*;';

/** A `node:test` file with this body. */
export const nodeFile = (body) => `
  import assert from 'node:assert/strict';
  import test, { after, before, beforeEach, describe, it } from 'node:test';
  import { Account, Atm, AtmError, CreditCard } from '@x/atm';
  ${body}`;

/** The result of the test with this name. */
export function resultOf(report, name) {
  const found = report.tests.find((test) => test.name === name);
  if (!found) throw new Error(`no ${name} in ${JSON.stringify(report.error ?? report.tests)}`);
  return found;
}

export const faultOf = (report, id) => report.faults.find((fault) => fault.id === id);
