import { useMemo } from 'react';
import { engineIds, engineNames, type PatternRole } from '../../pattern/pattern';
import { respell } from '../../pattern/respell/respell';
import { useResults } from '../../store/results';
import { changeSettings, useSetting, useWorkspace } from '../../store/workspace';
import { useSettled } from '../../ui/use-settled';

/** Respelling a longer pattern would hold up the page. */
const longest = 5000;

/** Offers the chosen engine's spelling of a pattern that was written for another. */
export default function RespellOffer({ pattern }: { pattern: PatternRole }) {
  const typed = useSetting(pattern);
  const source = useSettled(typed, 150);
  const flags = useSetting(`${pattern}Flags`);
  const engine = useSetting('engine');
  const previous = useWorkspace((state) => state.previousEngine);
  const isBroken = useResults(({ problems }) => problems[pattern] !== null);

  const rewritten = useMemo(() => {
    if (source.length > longest) return null;
    const origins = [...(previous ? [previous] : []), ...(isBroken ? engineIds : [])].filter(
      (from) => from !== engine,
    );
    return origins
      .map((from) => respell({ source, flags: flags.replace('g', '') }, from, engine))
      .flatMap((respelling) => (respelling.status === 'rewritten' ? respelling.pattern : []))[0];
  }, [source, flags, engine, previous, isBroken]);

  if (!rewritten || source !== typed) return null;
  return (
    <p className="pattern-note">
      <span className="respelled">
        {engineNames[engine]} spells this <code>{rewritten.source.slice(0, 200)}</code>
        {rewritten.flags !== flags &&
          (rewritten.flags ? ` with the flags ${rewritten.flags}` : ' without flags')}
      </span>
      <button
        className="button small"
        onClick={() => changeSettings({ [pattern]: rewritten.source, [`${pattern}Flags`]: rewritten.flags })}
      >
        Rewrite for {engineNames[engine]}
      </button>
    </p>
  );
}
