import { Component, Suspense, type ReactNode } from 'react';

interface Props {
  /** What is inside, as the subject of a sentence. */
  name: string;
  /** Shown while code that loads on first use is on its way. */
  fallback?: ReactNode;
  children: ReactNode;
}

/** Keeps a crash or a failed download to one part of the page. */
export class Guarded extends Component<Props, { hasCrashed: boolean }> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError() {
    return { hasCrashed: true };
  }

  override render() {
    const { name, fallback = <p className="empty">Loading…</p>, children } = this.props;
    if (!this.state.hasCrashed) return <Suspense fallback={fallback}>{children}</Suspense>;
    return (
      <div role="alert" className="empty">
        <p>{name} could not be shown. The rest of the page still works.</p>
        <button className="button" onClick={() => this.setState({ hasCrashed: false })}>
          Try again
        </button>{' '}
        <button className="button" onClick={() => location.reload()}>
          Reload the page
        </button>
      </div>
    );
  }
}
