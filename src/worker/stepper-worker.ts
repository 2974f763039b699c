import { expose } from 'comlink';
import { parsePattern } from '../pattern/parse';
import type { EngineId, Pattern } from '../pattern/pattern';
import { trace, type Attempt, type Trace } from '../pattern/stepper/trace';
import { whyNoMatch, type Why } from '../pattern/stepper/why';
import { nestingLimit } from '../pattern/tree';

const sentences = {
  invalid: 'Matchbook cannot follow this pattern.',
  'too-deep': `The pattern is nested more than ${nestingLimit} deep, which is too deep to follow.`,
};

const stepper = {
  trace(engine: EngineId, pattern: Pattern, attempt: Attempt): Trace | null {
    const parsed = parsePattern(engine, pattern);
    return parsed.ok ? trace(parsed.tree, attempt) : null;
  },
  why(engine: EngineId, pattern: Pattern, attempt: Attempt): Why {
    const parsed = parsePattern(engine, pattern);
    return parsed.ok
      ? whyNoMatch(parsed.tree, pattern.source, attempt)
      : { status: 'undecided', sentence: sentences[parsed.reason] };
  },
};

export type Stepper = typeof stepper;

expose(stepper);
