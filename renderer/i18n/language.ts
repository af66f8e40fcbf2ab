import { errorInfo } from '../../runtime/contracts/errors.ts';
import type { Language } from '../../runtime/contracts/language.ts';
import { preferences } from '../app/preferences.ts';
import { useStore } from '../store.ts';
import { type Strings, type Text, translate } from './strings.ts';

export function useLanguage(): Language {
  return useStore(preferences).language;
}

export function useText<Table extends Strings>(table: Table): Text<Table> {
  return translate(table, useLanguage());
}

/** For code that runs outside a component. */
export function currentText<Table extends Strings>(table: Table): Text<Table> {
  return translate(table, preferences.get().language);
}

/** The wording, in the user's language, of an error or an import's note. */
export function worded({ message, es }: { message: string; es?: string }, lang: Language): string {
  return lang === 'es' ? (es ?? message) : message;
}

export function errorText(error: unknown, lang: Language): string {
  return worded(errorInfo(error), lang);
}
