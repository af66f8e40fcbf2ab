import { lazy, Suspense } from 'react';

export interface SqlEditorProps {
  label: string;
  value: string;
  onChange(sql: string): void;
  /** On Ctrl or ⌘ with Enter. */
  onRun?(): void;
}

// CodeMirror is larger than the rest of the page, and most questions never open it.
const SqlCode = lazy(() => import('./SqlCode.tsx'));

export function SqlEditor(props: SqlEditorProps) {
  return (
    <div className="sql-editor">
      <Suspense fallback={<pre>{props.value}</pre>}>
        <SqlCode {...props} />
      </Suspense>
    </div>
  );
}
