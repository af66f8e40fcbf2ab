// Import before any contract's schema: zod would otherwise try to compile code, which the page's policy forbids.
import { config } from 'zod';

config({ jitless: true });
