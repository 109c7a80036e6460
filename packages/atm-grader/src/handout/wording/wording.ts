import type { Layer, MethodId, Terms } from '@x/atm/contract';
import type { Choices } from '@x/atm/mutants';

/** What a handout's sentences depend on. */
export interface Facts extends Terms {
  edition: 1 | 2;
  /** A method's name in the starter's language, as inline code. */
  method: (id: MethodId) => string;
}

/** A sentence for each option of a choice, and one for a choice that is left open. */
type ChoiceSentences = {
  [Name in keyof Choices]: Record<Choices[Name] | 'open', string>;
};

/** All that a student reads, in one language. Sentences for the handout are Markdown. */
export interface Wording {
  title: string;
  task: Record<'java' | 'typescript', string>;
  headings: Record<
    | 'interfaces'
    | 'rules'
    | 'choices'
    | 'off'
    | 'tests'
    | 'allowed'
    | 'checking'
    | 'marks'
    | 'handIn',
    string
  >;
  /** The doc comments of the interfaces, as plain text. */
  interfaces: Record<Layer, string>;
  methods: Record<MethodId, string>;
  rules: string[];
  choices: ChoiceSentences;
  openChoices: string;
  off: { opening: string; method(name: string): string };
  tests: Record<'task' | 'java' | 'typescript', string>;
  /** What the sandbox lets a submission use, and what becomes of one that tries more. */
  allowed: Record<'java' | 'typescript' | 'otherwise', string>;
  checking: Record<'java' | 'typescript' | 'result', string>;
  marks: {
    codeAlone: string;
    /** Shares, costs and targets are from 0 to 1. */
    shares(code: number, tests: number): string;
    code: string;
    extraPublic(cost: number): string;
    tests(target: number): string;
    points(points: number): string;
    weight(pattern: string, factor: number): string;
    teacherTests: string;
  };
  handIn: string;
  /** The message that a stub throws. */
  stub: string;
}
