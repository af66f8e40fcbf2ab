import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

/** Its content exists only while it is open. */
export function Disclosure({ title, open, children }: { title: string; open?: boolean; children: ReactNode }) {
  const [isOpen, setOpen] = useState(open ?? false);
  return (
    <details className="disclosure" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="row">
        <ChevronRight />
        {title}
      </summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}
