export function PythonProgress({ fraction }: { fraction: number }) {
  return (
    <span className="python-progress">
      {fraction < 1 ? 'Downloading Python…' : 'Starting Python…'}
      <progress aria-label="Loading Python" value={fraction < 1 ? fraction : undefined} />
    </span>
  );
}
