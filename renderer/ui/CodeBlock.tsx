import { Copy } from 'lucide-react';
import { copy } from '../hub/saving.ts';
import { commonStrings } from '../i18n/common.ts';
import { useText } from '../i18n/language.ts';
import { IconButton } from './Button.tsx';

export function CodeBlock({ text }: { text: string }) {
  const common = useText(commonStrings);
  return (
    <div className="code-block">
      <pre>{text}</pre>
      <IconButton icon={Copy} label={common.copy} onPress={() => copy(text)} />
    </div>
  );
}

export function JsonBlock({ value }: { value: unknown }) {
  return <CodeBlock text={JSON.stringify(value ?? null, null, 2)} />;
}
