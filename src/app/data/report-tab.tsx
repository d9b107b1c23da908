import { Download, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { describeNotice, type Notice } from '../../base/refusal.ts';
import type { PreparedField } from '../../workflows/prepare-field.ts';
import { PreviewButton } from '../import-preview/import-preview.tsx';
import { useProject } from '../stores/project.ts';
import { Badge, Button, download, EmptyState, IconButton, Screen, Spacer, type Tone } from '../ui/index.ts';
import { useLongList } from './long-list.tsx';

const TONES = { 'Not read': 'danger', Reading: 'neutral', Preparing: 'accent' } satisfies Record<
  string,
  Tone
>;

interface Entry {
  stage: keyof typeof TONES;
  notice: Notice;
}

const describe = ({ stage, notice }: Entry): string => `${stage}: ${describeNotice(notice)}`;

function dismiss(notice: Notice): void {
  useProject.setState(({ refused }) => ({ refused: refused.filter((other) => other !== notice) }));
}

export function ReportTab({ field }: { field: PreparedField | null }): ReactNode {
  const refused = useProject((project) => project.refused);
  const repairs = useProject((project) => project.notices);
  const at = (stage: Entry['stage'], notices: Notice[] = []): Entry[] =>
    notices.map((notice) => ({ stage, notice }));
  const entries = [...at('Not read', refused), ...at('Reading', repairs), ...at('Preparing', field?.notices)];
  const { shown, search, more } = useLongList(entries, 'Search the report', describe, 100);
  if (entries.length === 0) {
    return (
      <EmptyState title="Nothing to report">
        Every file was read as it is. Repairs, conversions and files that cannot be read are listed here.
      </EmptyState>
    );
  }
  const toolbar = (
    <>
      {search}
      <Spacer />
      <Button
        icon={Download}
        onClick={() => download('import-report.txt', new Blob([entries.map(describe).join('\n')]))}
      >
        Save as text
      </Button>
    </>
  );
  return (
    <Screen toolbar={toolbar}>
      <table className="table data-report" aria-label="Import report">
        <thead>
          <tr>
            <th>Step</th>
            <th>File</th>
            <th className="number">Line</th>
            <th>What happened</th>
          </tr>
        </thead>
        <tbody>
          {shown.map(({ stage, notice }, position) => (
            <tr key={position}>
              <td>
                <Badge tone={TONES[stage]}>{stage}</Badge>
              </td>
              <td>{notice.file}</td>
              <td className="number">{notice.line}</td>
              <td>
                <div className="row">
                  <span className="grow">{notice.message}</span>
                  {notice.file && notice.file !== shown[position - 1]?.notice.file && (
                    <PreviewButton file={notice.file} />
                  )}
                  {stage === 'Not read' && (
                    <IconButton icon={X} label={`Dismiss ${notice.file}`} onClick={() => dismiss(notice)} />
                  )}
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </Screen>
  );
}
