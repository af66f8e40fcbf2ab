// GET /tool/...: SQL over plain HTTP. As its clients expect, a query that fails is a 200 with `error`.
import { type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { errorInfo } from '../../contracts/errors.ts';
import type { QueryResult } from '../../contracts/rows.ts';
import { validate } from '../../contracts/validate.ts';
import { needs, visitorOf } from '../http/admission.ts';
import { rowObjects } from './messages.ts';

// The protocol was made for one table, and these two routes name it.
const PRODUCTS = 'SELECT DISTINCT producto FROM ventas WHERE producto IS NOT NULL ORDER BY producto';
const DATES = 'SELECT min(fecha) AS min_fecha, max(fecha) AS max_fecha FROM ventas';

const consulta = z.object({ sql: z.string() });

function answerWith(shape: (result: QueryResult) => object | undefined, fixedSql?: string): RequestHandler {
  return async ({ query }, response) => {
    const { hub, signal } = visitorOf(response);
    const sql = fixedSql ?? validate(consulta, query).sql;
    try {
      const result = await hub.tool('query', { sql }, { signal });
      response.json({ ...shape(result), truncated: result.truncated || undefined });
    } catch (error) {
      const { code, message } = errorInfo(error);
      response.json({ error: message, code });
    }
  };
}

const asRows = (result: QueryResult) => ({ resultado: rowObjects(result) });
const asProducts = ({ rows }: QueryResult) => ({ productos: rows.map(([product]) => product) });
const asOneRow = (result: QueryResult) => rowObjects(result)[0];

export function toolRoutes(): Router {
  return Router()
    .use('/tool', needs('query'))
    .get('/tool/consulta', answerWith(asRows))
    .get('/tool/info/productos', answerWith(asProducts, PRODUCTS))
    .get('/tool/info/fechas', answerWith(asOneRow, DATES));
}
