// A music shop that the ranker was not trained on, imported as a user would, and a way to talk to the planner about it.
import { compile } from '../../runtime/planner/compile/index.ts';
import { phrasesToLookUp, readQuestion } from '../../runtime/planner/index.ts';
import { reader } from '../support/reader.ts';
import { lakeOf } from './readings.ts';

const DATA = `
  CREATE TABLE empleados AS FROM (VALUES
    (1, 'Marta Soler', NULL, 52000), (2, 'Hugo Prieto', 1, 31000), (3, 'Irene Vidal', 1, 55000), (4, 'Pablo Roca', 2, 24000)
  ) t(id_empleado, nombre, id_jefe, salario);
  CREATE TABLE clientes AS SELECT i AS id_cliente,
    ['Ana', 'Bruno', 'Carla', 'Darío', 'Elena', 'Fermín'][1 + i % 6] || ' ' || ['Gil', 'Luna', 'Mena', 'Nieto', 'Otero'][1 + i % 5] AS nombre,
    ['España', 'Alemania', 'Francia', 'España', 'México'][1 + i * 3 % 5] AS pais,
    CASE WHEN i % 4 > 0 THEN 'c' || i || '@ejemplo.es' END AS email
    FROM range(1, 31) t(i);
  CREATE TABLE productos AS FROM (VALUES
    (1, 'Guitarra clásica', 'Cuerda', 240.0), (2, 'Guitarra eléctrica', 'Cuerda', 520.0), (3, 'Violín', 'Cuerda', 410.0),
    (4, 'Flauta dulce', 'Viento', 18.5), (5, 'Trompeta', 'Viento', 330.0), (6, 'Tambor', 'Percusión', 75.0),
    (7, 'Metrónomo', 'Accesorios', 22.0), (8, 'Atril', 'Accesorios', 15.0), (9, 'Acordeón', 'Viento', 900.0)
  ) t(id_producto, producto, categoria, precio_lista);
  CREATE TABLE ventas AS SELECT i AS id_venta,
    TIMESTAMP '2023-01-02 09:00' + INTERVAL (i * 894 // 900) DAY + INTERVAL (i * 7 % 11) HOUR AS fecha,
    1 + (i * i + i // 7) % 27 AS id_cliente, id_producto, 2 + i * i % 7 % 3 AS id_empleado,
    1 + i * i % 11 % 5 AS cantidad, precio_lista - i % 4 AS precio
    FROM range(1, 901) t(i) JOIN productos ON id_producto = 1 + (i * i * i + i // 5) % 13 % 8 ORDER BY i;
  CREATE TABLE almacenes AS FROM (VALUES (1, 'Central', 'Madrid'), (2, 'Puerto', 'Bilbao'), (3, 'Huerta', 'Murcia')) t(id_almacen, nombre, ciudad);
  CREATE TABLE traslados AS SELECT i AS id_traslado, 1 + i % 3 AS id_almacen_origen, 1 + i * i % 7 % 3 AS id_almacen_destino, 10 + i AS kilos
    FROM range(1, 41) t(i);`;

export async function openShop() {
  const lake = await lakeOf(DATA);

  /** Asks the questions in turn, and gives the last one's outcome, with its rows if it has a plan. */
  async function ask(...questions) {
    const catalog = lake.catalog();
    let outcome;
    for (const question of questions) {
      const values = await lake.matchValues(phrasesToLookUp(question, catalog));
      outcome = readQuestion({ question, catalog, values, today: '2025-06-15', memory: outcome?.memory, reader });
    }
    return outcome.kind === 'plan' ? { ...outcome, rows: await rowsOf(compile(outcome.plan, catalog)) } : outcome;
  }
  const rowsOf = async (sql) => (await lake.query(sql)).rows;
  return { lake, ask, rowsOf };
}
