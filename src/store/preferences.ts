const prefix = 'matchbook:';

/** A small preference, such as a pane's size. Where storage is blocked there are none, and nothing is lost. */
export function remembered(name: string): string | null {
  try {
    return localStorage.getItem(prefix + name);
  } catch {
    return null;
  }
}

/** False where storage is blocked or full. */
export function remember(name: string, value: string): boolean {
  try {
    localStorage.setItem(prefix + name, value);
    return true;
  } catch {
    return false;
  }
}
