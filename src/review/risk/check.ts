import { checkSync, type Hotspot } from 'recheck';
import { parsePattern } from '../../pattern/parse';
import type { EngineId, Pattern, PatternRole } from '../../pattern/pattern';
import { Unsupported } from '../../pattern/character-sets';
import { nestingLimit } from '../../pattern/tree';
import type { Span } from '../../url/span';
import type { Growth } from './risk';
import { translate, type Translation } from './syntax';

const seconds = 5;

const undecided = (reason: string): Growth => ({ kind: 'undecided', reason });

/** How the time of one match grows with the text, in theory. It can take seconds, so it needs a worker. */
export function checkGrowth(engine: EngineId, role: PatternRole, pattern: Pattern): Growth {
  const parsed = parsePattern(engine, pattern);
  if (!parsed.ok) {
    const isDeep = parsed.reason === 'too-deep';
    return undecided(
      isDeep ? `It is nested more than ${nestingLimit} deep.` : 'The analysis cannot read it.',
    );
  }
  try {
    return check(translate(parsed.tree, role, pattern.flags.includes('y')));
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
    return undecided('The analysis cannot read conditionals, named characters or classes that hold strings.');
  }
}

function check({ source, flags, places, restore }: Translation): Growth {
  const found = checkSync(source, flags, { timeout: seconds * 1000 });
  if (found.status === 'unknown') {
    const isLate = found.error.kind === 'timeout';
    return undecided(isLate ? `The analysis gave up after ${seconds} s.` : 'The analysis cannot read it.');
  }
  if (found.status === 'safe') {
    return found.checker === 'automaton'
      ? { kind: 'linear' }
      : undecided('A search found no slow string, but that is not a proof.');
  }
  const { complexity, attack, hotspot } = found;
  return {
    kind: complexity.type,
    degree: complexity.type === 'polynomial' ? complexity.degree : null,
    guilty: blame(hotspot, places),
    attack: {
      pumps: attack.pumps.map(({ prefix, pump }) => ({ prefix: restore(prefix), pump: restore(pump) })),
      suffix: restore(attack.suffix),
      repeats: attack.base + Math.max(0, ...attack.pumps.map(({ bias }) => bias)),
    },
  };
}

function blame(hotspots: Hotspot[], places: Translation['places']): Span[] {
  const hot = hotspots.filter(({ temperature }) => temperature === 'heat');
  return places
    .filter(({ translated }) =>
      hot.some(({ start, end }) => start < translated.end && end > translated.start),
    )
    .map(({ original }) => original);
}
