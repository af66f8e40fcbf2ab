// Reading a request's JSON, within limits of size and depth.
import express, { type RequestHandler } from 'express';
import { VentanaError } from '../../contracts/errors.ts';

const LARGEST_MB = 1;
const DEEPEST = 64;

/** Whatever its declared type: `curl -d` and many small clients declare none, or the wrong one. */
const parse = express.json({ limit: LARGEST_MB * 2 ** 20, type: () => true, strict: false });

function isDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(inner, levels - 1));
}

function refusalFor({ type }: { type?: string }): VentanaError {
  if (type === 'entity.too.large') return new VentanaError('too_large', `The body is over ${LARGEST_MB} MB.`);
  return new VentanaError('invalid_json', 'The body is not valid JSON in UTF-8.');
}

export const readJsonBody: RequestHandler = (request, response, next) =>
  parse(request, response, (error) => {
    if (error) return next(refusalFor(error));
    if (!isDeeperThan(request.body, DEEPEST)) return next();
    next(new VentanaError('invalid_request', `The body is nested more than ${DEEPEST} levels deep.`));
  });
