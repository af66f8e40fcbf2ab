import { PostgreSQL, sql } from '@codemirror/lang-sql';
import { syntaxHighlighting } from '@codemirror/language';
import { classHighlighter } from '@lezer/highlight';
import CodeMirror, { EditorView, keymap, Prec } from '@uiw/react-codemirror';
import { useMemo, useRef } from 'react';
import { useCatalog } from '../hub/queries.ts';
import type { SqlEditorProps } from './SqlEditor.tsx';

const SETUP = { lineNumbers: false, foldGutter: false, highlightActiveLine: false, searchKeymap: false };

/** CodeMirror adds a style sheet, which the page's policy admits only with this. */
const nonce = document.querySelector<HTMLMetaElement>('meta[property="csp-nonce"]')?.nonce ?? '';

export default function SqlCode({ label, value, onChange, onRun }: SqlEditorProps) {
  const tables = useCatalog().data?.tables;
  const latestRun = useRef(onRun);
  latestRun.current = onRun;

  const extensions = useMemo(() => {
    const schema = Object.fromEntries(tables?.map(({ name, columns }) => [name, columns.map((one) => one.name)]) ?? []);
    const run = () => {
      latestRun.current?.();
      return true;
    };
    return [
      sql({ dialect: PostgreSQL, schema, upperCaseKeywords: true, defaultTable: tables?.[0]?.name }),
      syntaxHighlighting(classHighlighter),
      Prec.highest(keymap.of([{ key: 'Mod-Enter', run }])),
      EditorView.lineWrapping,
      EditorView.cspNonce.of(nonce),
      EditorView.contentAttributes.of({ 'aria-label': label }),
    ];
  }, [tables, label]);

  return (
    <CodeMirror
      value={value}
      onChange={onChange}
      theme="none"
      basicSetup={SETUP}
      indentWithTab={false}
      extensions={extensions}
    />
  );
}
