// The fixed words of a report's files.
import type { Language } from '../../contracts/language.ts';

const en = {
  summary: 'Summary',
  caveats: 'Before you quote these figures',
  sources: 'Where the figures come from',
  table: 'The figures',
  partial: 'A lighter column is an incomplete period.',
  trail: 'Made with Ventana. Audit id:',
};

const es: typeof en = {
  summary: 'Resumen',
  caveats: 'Antes de citar estas cifras',
  sources: 'De dónde salen las cifras',
  table: 'Las cifras',
  partial: 'Una columna más clara es un periodo incompleto.',
  trail: 'Hecho con Ventana. Id de auditoría:',
};

export const LABELS: Record<Language, typeof en> = { en, es };
