import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface ScreenProps {
  /** `Section`s down the left. */
  sidebar?: ReactNode;
  /** `Section`s down the right. */
  inspector?: ReactNode;
  /** Controls above the content, which do not scroll with it. */
  toolbar?: ReactNode;
  /** Spaces `Panel`s apart. Leave it off for one plot or `Tabs` that fill the screen. */
  padded?: boolean;
  children: ReactNode;
}

/** The layout of every screen. Its content is a flex column that scrolls. */
export function Screen({ sidebar, inspector, toolbar, padded, children }: ScreenProps): ReactNode {
  return (
    <div className="screen">
      {sidebar && <div className="sidebar">{sidebar}</div>}
      <div className="screen-body">
        {toolbar && <Toolbar>{toolbar}</Toolbar>}
        <div className={padded ? 'screen-content padded' : 'screen-content'}>{children}</div>
      </div>
      {inspector && <div className="sidebar">{inspector}</div>}
    </div>
  );
}

/** A row of controls. Fields inside it put their label to the left. */
export function Toolbar({ children }: { children: ReactNode }): ReactNode {
  return <div className="toolbar">{children}</div>;
}

/** Pushes what follows it in a row to the far end. */
export function Spacer(): ReactNode {
  return <span className="grow" />;
}

interface TitledProps {
  title?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

function Heading({ title, actions }: Omit<TitledProps, 'children'>): ReactNode {
  if (!title) return null;
  return (
    <header className="row">
      <h2 className="grow truncate">{title}</h2>
      {actions}
    </header>
  );
}

/** A group of controls in a sidebar. */
export function Section({ children, ...heading }: TitledProps): ReactNode {
  return (
    <section className="section stack">
      <Heading {...heading} />
      {children}
    </section>
  );
}

/** A card of results. `flush` drops the padding, for a table or a plot. */
export function Panel(props: TitledProps & { flush?: boolean; className?: string }): ReactNode {
  const { flush, className = '', children, ...heading } = props;
  return (
    <section className={`panel ${className}`}>
      <Heading {...heading} />
      <div className={flush ? 'panel-body' : 'panel-body padded stack'}>{children}</div>
    </section>
  );
}

export function Disclosure(props: {
  title: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}): ReactNode {
  return (
    <details className="disclosure" open={props.defaultOpen}>
      <summary>
        <ChevronRight size={14} />
        {props.title}
      </summary>
      <div className="stack">{props.children}</div>
    </details>
  );
}

/** Stands where there is nothing to show yet; its children say what to do next. */
export function EmptyState(props: Partial<TitledProps> & { icon?: LucideIcon }): ReactNode {
  const { icon: Icon, title, actions, children } = props;
  return (
    <div className="empty-state">
      {Icon && <Icon size={36} strokeWidth={1.4} />}
      <h2>{title}</h2>
      {children && <div className="muted">{children}</div>}
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}
