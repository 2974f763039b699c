import type { LucideIcon } from 'lucide-react';

interface Props {
  /** Its accessible name, and its tooltip. */
  label: string;
  icon: LucideIcon;
  onClick: () => void;
}

export function IconButton({ label, icon: Icon, onClick }: Props) {
  return (
    <button className="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon aria-hidden />
    </button>
  );
}
