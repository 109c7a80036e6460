import { readFileSync } from 'node:fs';
import { toJsonSchema } from '@valibot/to-json-schema';
import Ajv from 'ajv';
import fc from 'fast-check';
import { format } from 'prettier';
import { expect, test } from 'vitest';
import { assignmentSchema } from '../../src/assignment/schema.js';
import { validate } from '../../src/assignment/validate.js';
import { anyAssignment } from './arbitrary.js';

const FILE = '../../assignment.schema.json';

const lockIs = (lock) => ({
  required: ['choices'],
  properties: { choices: { required: ['lock'], properties: { lock } } },
});

// Run with -u after a change of the format.
test('the shipped JSON Schema is the one that the validator uses', async () => {
  const schema = {
    title: 'An ATM assignment',
    // The check for whole grosze has no equal: `multipleOf` refuses 0.07 in doubles.
    ...toJsonSchema(assignmentSchema(), { ignoreActions: ['check'] }),
    dependencies: {
      lockAfter: {
        anyOf: [
          { not: lockIs({}) },
          {
            allOf: [lockIs({ const: 'after-three' }), { properties: { lockAfter: { const: 3 } } }],
          },
        ],
      },
    },
  };
  const text = await format(JSON.stringify(schema), { parser: 'json', printWidth: 100 });
  await expect(text).toMatchFileSnapshot(FILE);
});

test('an editor and the validator accept the same files', () => {
  const shipped = JSON.parse(readFileSync(new URL(FILE, import.meta.url), 'utf8'));
  const editorAccepts = new Ajv({ strictTypes: false }).compile(shipped);
  const anyKey = fc.constantFrom(...Object.keys(shipped.properties), 'colour');
  const anyValue = fc.constantFrom(
    ...[-1, 0, 1, 2, 3, 4.5, 13, 21, 1e6, 1e7, '', 'a', null, true, [], ['a'], [''], [1], {}],
    ...[{ a: 1 }, { a: 101 }, { lock: 'never' }, { lock: 'after-three' }, { lock: 'soon' }],
  );
  fc.assert(
    fc.property(anyAssignment, anyKey, anyValue, (assignment, key, value) => {
      const file = { ...assignment, [key]: value };
      expect(editorAccepts(file)).toBe(!('cause' in validate(file)));
    }),
    { numRuns: 1500 },
  );
});
