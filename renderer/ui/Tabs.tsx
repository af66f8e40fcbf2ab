import type { ReactNode } from 'react';
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components/Tabs';

export interface TabSpec<Id extends string> {
  id: Id;
  label: string;
  content: ReactNode;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: (TabSpec<Id> | false)[];
  selected?: Id;
  onSelect?(id: NoInfer<Id>): void;
  /** Controls at the far end of the row of tabs. */
  tools?: ReactNode;
  panelClass?: string;
}

export function Tabs<Id extends string>({ label, tabs, selected, onSelect, tools, panelClass = '' }: TabsProps<Id>) {
  const shown = tabs.filter((tab) => tab !== false);
  return (
    <AriaTabs className="tabs" selectedKey={selected} onSelectionChange={(id) => onSelect?.(id as Id)}>
      <div className="tab-bar">
        <TabList className="tab-list" aria-label={label}>
          {shown.map((tab) => (
            <Tab key={tab.id} id={tab.id} className="tab">
              {tab.label}
            </Tab>
          ))}
        </TabList>
        {tools}
      </div>
      {shown.map((tab) => (
        <TabPanel key={tab.id} id={tab.id} className={`tab-panel ${panelClass}`}>
          {tab.content}
        </TabPanel>
      ))}
    </AriaTabs>
  );
}
