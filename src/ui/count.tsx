/** A number in groups of three for the eye, and in plain digits for scripts and screen readers. */
export function Count({ of }: { of: number }) {
  if (of < 10_000) return of;
  return String(of)
    .split(/(?=(?:\d{3})+$)/)
    .map((digits, index) => (
      <span key={index} className={index > 0 ? 'digit-group' : undefined}>
        {digits}
      </span>
    ));
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
