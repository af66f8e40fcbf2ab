import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';

interface Segment<Value> {
  value: Value;
  label: string;
  /** Shown in place of the label. */
  icon?: LucideIcon;
}

interface SegmentedProps<Value> {
  label: string;
  segments: Segment<Value>[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

/** One choice among a few, all in sight. */
export function Segmented<Value extends string>({ label, segments, value, onChange }: SegmentedProps<Value>) {
  const group = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {segments.map(({ icon: Icon, ...segment }) => (
        <label key={segment.value} title={Icon && segment.label}>
          <input
            type="radio"
            name={group}
            value={segment.value}
            aria-label={segment.label}
            checked={segment.value === value}
            onChange={() => onChange(segment.value)}
          />
          {Icon ? <Icon /> : segment.label}
        </label>
      ))}
    </div>
  );
}
