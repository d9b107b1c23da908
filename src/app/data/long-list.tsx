import { type ReactNode, useState } from 'react';
import { Button, formatCount, TextField } from '../ui/index.ts';

interface LongList<Item> {
  shown: Item[];
  search: ReactNode;
  /** Goes under the list. */
  more: ReactNode;
}

/** A list that is searched, and drawn a page at a time so that no field is too large to open quickly. */
export function useLongList<Item>(
  items: readonly Item[],
  searchLabel: string,
  textOf: (item: Item) => string,
  page = 50,
): LongList<Item> {
  const [wanted, setWanted] = useState('');
  const [limit, setLimit] = useState(page);
  const found = items.filter((item) => textOf(item).toLowerCase().includes(wanted.trim().toLowerCase()));
  const hidden = found.length - limit;
  return {
    shown: found.slice(0, limit),
    search: (
      <TextField
        label={searchLabel}
        hideLabel
        type="search"
        placeholder={searchLabel}
        value={wanted}
        onChange={setWanted}
      />
    ),
    more: (hidden > 0 || (found.length === 0 && items.length > 0)) && (
      <div className="data-more row muted">
        {hidden > 0 ? `${formatCount(hidden)} more` : 'Nothing matches the search.'}
        {hidden > 0 && <Button onClick={() => setLimit(limit + page)}>Show more</Button>}
      </div>
    ),
  };
}
