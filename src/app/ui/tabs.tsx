import { Tabs as RadixTabs, ToggleGroup } from 'radix-ui';
import type { ReactNode } from 'react';
import type { Choice } from './fields.tsx';

interface TabsProps<Id extends string> {
  label: string;
  /** Only the open tab's content is mounted. */
  tabs: readonly { id: NoInfer<Id>; label: ReactNode; content: ReactNode }[];
  /** Leave both out to let the tabs keep their own state. */
  value?: Id;
  onChange?: (id: NoInfer<Id>) => void;
}

export function Tabs<Id extends string = string>({ label, tabs, value, onChange }: TabsProps<Id>): ReactNode {
  return (
    <RadixTabs.Root
      className="tabs"
      defaultValue={tabs[0].id}
      value={value}
      onValueChange={(id) => onChange?.(id as Id)}
    >
      <RadixTabs.List className="tab-list" aria-label={label}>
        {tabs.map((tab) => (
          <RadixTabs.Trigger key={tab.id} value={tab.id}>
            {tab.label}
          </RadixTabs.Trigger>
        ))}
      </RadixTabs.List>
      {tabs.map((tab) => (
        <RadixTabs.Content key={tab.id} value={tab.id} className="tab-panel">
          {tab.content}
        </RadixTabs.Content>
      ))}
    </RadixTabs.Root>
  );
}

interface SegmentedProps<Value> {
  label: string;
  value: Value;
  options: readonly Choice<NoInfer<Value>>[];
  onChange: (value: NoInfer<Value>) => void;
}

/** One of a few short choices, all in view. */
export function Segmented<Value extends string>({
  label,
  value,
  options,
  onChange,
}: SegmentedProps<Value>): ReactNode {
  return (
    <ToggleGroup.Root
      type="single"
      className="segmented"
      aria-label={label}
      value={value}
      onValueChange={(next) => next && onChange(next as Value)}
    >
      {options.map((option) => (
        <ToggleGroup.Item key={option.value} value={option.value} disabled={option.disabled}>
          {option.label}
        </ToggleGroup.Item>
      ))}
    </ToggleGroup.Root>
  );
}
