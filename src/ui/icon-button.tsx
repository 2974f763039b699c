import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Props extends Pick<ComponentProps<'button'>, 'className' | 'disabled' | 'title'> {
  /** Its accessible name, and its tooltip unless it has a `title`. */
  label: string;
  icon: LucideIcon;
  onClick: () => void;
}

export function IconButton({ label, icon: Icon, title = label, className = '', ...rest }: Props) {
  return (
    <button className={`icon-button ${className}`} aria-label={label} title={title} {...rest}>
      <Icon aria-hidden />
    </button>
  );
}
