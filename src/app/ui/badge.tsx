import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export type Tone = 'neutral' | 'accent' | 'good' | 'warning' | 'danger';

const ICONS = { neutral: Info, accent: Info, good: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

export function Badge(props: { tone?: Tone; title?: string; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={props.tone ?? 'neutral'} title={props.title}>
      {props.children}
    </span>
  );
}

/** A message that stays in place. A `danger` one is announced at once. */
export function Callout(props: { tone?: Tone; actions?: ReactNode; children: ReactNode }): ReactNode {
  const { tone = 'accent', actions, children } = props;
  const Icon = ICONS[tone];
  return (
    <div className="callout" data-tone={tone} role={tone === 'danger' ? 'alert' : undefined}>
      <Icon size={15} />
      <div className="grow">{children}</div>
      {actions}
    </div>
  );
}

export function StaleBadge(): ReactNode {
  return (
    <Badge tone="warning" title="The wells or settings have changed since this was computed.">
      Out of date
    </Badge>
  );
}
