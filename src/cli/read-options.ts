import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ReadHints } from '../formats/read/reading.ts';

const ROLES = ['well', 'depth', 'time', 'top', 'base', 'zone', 'label', 'inclination', 'azimuth'];

export interface ReadOptions {
  encoding?: string;
  column?: ReadHints['columns'];
  overlap?: ReadHints['overlap'];
}

function addColumn(text: string, columns: ReadHints['columns']): ReadHints['columns'] {
  const [, role = '', name] = /^(\w+)=(.+)$/.exec(text) ?? [];
  if (ROLES.includes(role.toLowerCase())) return { ...columns, [role.toLowerCase()]: name };
  throw new InvalidArgumentError(`Give ROLE=NAME, where ROLE is one of ${ROLES.join(', ')}.`);
}

/** The command line's answers to what the page asks in a preview. */
export function addReadOptions(command: Command): Command {
  return command
    .option('--encoding <name>', 'text encoding of the files, such as windows-1251 (default: detected)')
    .option(
      '--column <role=name>',
      'the table column that has a role, such as depth=Teufe; may be repeated',
      addColumn,
    )
    .addOption(
      new Option('--overlap <rule>', 'which of two overlapping intervals wins').choices([
        'earlier',
        'later',
        'thinner',
      ]),
    );
}

export function hintsOf({ encoding, column, overlap }: ReadOptions): ReadHints {
  return { encoding, columns: column, overlap };
}
