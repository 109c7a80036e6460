import type { Repair } from '../../languages/java/repair.js';
import {
  annotationsOf,
  child,
  descendants,
  dottedName,
  type JavaNode,
} from '../../languages/java/tree.js';
import { simpleName, type Unit } from '../../languages/java/units.js';
import { classOfLiteral, insert, meaningsOf, means, membersOf, replace } from './source.js';

/** No such class exists, so a field of this type is left out, and with it the tests that use it. */
export const MOCK_TYPE = 'Quartet$Mock';

const RUNNERS = ['org.junit.runner.RunWith', 'org.junit.jupiter.api.extension.ExtendWith'];
const SET_UPS = ['initMocks', 'openMocks'].map((name) => `org.mockito.MockitoAnnotations.${name}`);

/**
 * The changes that take Mockito's set-up out of a file. A mock cannot be handed to another
 * student's code, but many suites name the runner and mock nothing.
 */
export function removeMockito(unit: Unit): Repair[] {
  const isMockitos = (node?: JavaNode) =>
    meaningsOf(unit, node).some((name) => /^org\.mockito\.([a-z.]+\.)?Mockito/.test(name));
  const runners = descendants(unit.tree, 'ANNOTATION').filter(
    (annotation) =>
      means(unit, annotation, ...RUNNERS) &&
      descendants(annotation).some((node) => isMockitos(classOfLiteral(node))),
  );
  const fields = membersOf(unit).filter(({ kind }) => kind === 'VARIABLE');
  const rules = fields.filter(
    (field) => isMockitos(child(field, 'type')) && annotationsOf(field).length > 0,
  );
  return [
    ...[...runners, ...rules].map((node) => replace(unit, node)),
    ...descendants(unit.tree, 'METHOD_INVOCATION').flatMap((call) => editSetUp(unit, call)),
    ...fields.flatMap((field) => editField(unit, field)),
  ];
}

function editSetUp(unit: Unit, call: JavaNode): Repair[] {
  if (!means(unit, child(call, 'methodSelect'), ...SET_UPS)) return [];
  const isStatement = call.parent?.kind === 'EXPRESSION_STATEMENT';
  return [replace(unit, call, isStatement ? '' : '((AutoCloseable) () -> {})')];
}

function editField(unit: Unit, field: JavaNode): Repair[] {
  const marked = (...names: string[]) =>
    annotationsOf(field).filter((annotation) =>
      means(unit, annotation, ...names.map((name) => `org.mockito.${name}`)),
    );
  const drops = marked('Mock', 'InjectMocks', 'Spy').map((annotation) => replace(unit, annotation));
  if (drops.length === 0) return [];
  const type = child(field, 'type')!;
  const isAssigned = descendants(unit.tree, 'ASSIGNMENT').some(
    (assignment) => simpleName(dottedName(child(assignment, 'variable')) ?? '') === field.name,
  );
  if (isAssigned) return drops;
  if (marked('Mock').length > 0) return [...drops, replace(unit, type, MOCK_TYPE)];
  if (child(field, 'initializer')) return drops;
  // Mockito would make the object.
  return [...drops, insert(field.end - 1, ' = quartet.junit.Bridge.instance()')];
}
