import { startTransition, useEffect, useState } from 'react';

/** A value that follows `value` once it has rested, so that slow drawing never comes between a key and its highlight. */
export function useSettled<Value>(value: Value, milliseconds = 100): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(value)), milliseconds);
    return () => clearTimeout(timer);
  }, [value, milliseconds]);
  return settled;
}
