import { isIPv4 } from 'node:net';

/** `hostname` is as `URL` gives it, which has already turned every other spelling of an address into this one. */
export function isLoopback(hostname: string): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || (isIPv4(hostname) && hostname.startsWith('127.'));
}
