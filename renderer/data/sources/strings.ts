import { defineStrings } from '../../i18n/strings.ts';

export const sourceStrings = defineStrings({
  hint: [
    'PostgreSQL and Trino databases that are asked where they are, and only ever read.',
    'Bases de datos PostgreSQL y Trino que se consultan donde están, y que solo se leen.',
  ],
  none: ['No database is connected.', 'No hay ninguna base de datos conectada.'],
  connectTitle: ['Connect a database', 'Conectar una base de datos'],
  connect: ['Connect', 'Conectar'],
  connecting: ['Looking at its tables…', 'Examinando sus tablas…'],
  nameHint: ['Its tables will be called NAME.table.', 'Sus tablas se llamarán NOMBRE.tabla.'],
  url: ['URL', 'URL'],
  urlHint: [
    'postgresql://user@host/database or trino://user@host/catalog/schema',
    'postgresql://usuario@servidor/base o trino://usuario@servidor/catálogo/esquema',
  ],
  password: ['Password', 'Contraseña'],
  passwordHint: [
    "Kept in the system's key store, or else in a file that only you can read.",
    'Se guarda en el almacén de claves del sistema o, si no lo hay, en un archivo que solo tú puedes leer.',
  ],
  summary: ['{count} {count|table|tables}, as seen {when}', '{count} {count|tabla|tablas}; última revisión: {when}'],
  leftOut: ['{table} was left out. {reason}', '{table} se ha dejado fuera. {reason}'],
  refresh: ['Refresh {name}', 'Actualizar {name}'],
  disconnectConsequence: [
    'Ventana forgets its tables, your edits to them and its password. Its server is not touched.',
    'Ventana olvida sus tablas, tus cambios en ellas y su contraseña. Su servidor no se toca.',
  ],
  live: ['Live in {engine}. Last looked at: {when}.', 'En vivo en {engine}. Última revisión: {when}.'],
  estimated: [
    'The counts here are estimates from a sample; answers use every row.',
    'Estos recuentos se estiman con una muestra; las respuestas usan todas las filas.',
  ],
  copy: ['Copy into the lake', 'Copiar al lago'],
  copyHint: [
    'The copy works offline and can be joined with your other tables. It does not follow later changes.',
    'La copia funciona sin conexión y se puede cruzar con tus otras tablas. No sigue los cambios posteriores.',
  ],
  replaces: ['It will replace the table {table}.', 'Reemplazará la tabla {table}.'],
  copying: ['Copying…', 'Copiando…'],
});
