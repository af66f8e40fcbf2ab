import { z } from 'zod';

export const language = z.enum(['es', 'en']);
export type Language = z.infer<typeof language>;

/** One message for the user, in both languages. */
export type Wording = Record<Language, string>;
