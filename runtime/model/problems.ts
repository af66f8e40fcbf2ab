// What can go wrong with a model, as the user is told.
import { VentanaError } from '../contracts/errors.ts';

const problem = (code: string, en: string, es: string) => new VentanaError(code, { en, es });
const megabytes = (bytes: number) => `${Math.ceil(bytes / 1e6)} MB`;

export const noModel = () =>
  problem(
    'no_model',
    'No language model is installed: get one with `ventana models fetch tinyllama`. Questions that the planner understands need none.',
    'No hay ningún modelo de lenguaje instalado: obtén uno con `ventana models fetch tinyllama`. Las preguntas que entiende el planificador no lo necesitan.',
  );

export const unknownModel = (id: string, known: string[]) =>
  problem(
    'unknown_model',
    `There is no model named "${id}". The catalogue has ${known.join(', ')}.`,
    `No hay ningún modelo llamado «${id}». El catálogo tiene ${known.join(', ')}.`,
  );

export const notInstalled = (id: string) =>
  problem(
    'model_missing',
    `The model ${id} is not installed: get it with \`ventana models fetch ${id}\`.`,
    `El modelo ${id} no está instalado: obtenlo con \`ventana models fetch ${id}\`.`,
  );

export const unreadableFile = (path: string) =>
  problem(
    'model_missing',
    `The model file ${path} is missing or cannot be read.`,
    `El archivo de modelo ${path} no existe o no se puede leer.`,
  );

export const notGguf = (path: string) =>
  problem('model_invalid', `${path} is not a GGUF model.`, `${path} no es un modelo GGUF.`);

export const truncatedFile = (path: string) =>
  problem(
    'model_invalid',
    `${path} is cut short or damaged: download it again.`,
    `${path} está incompleto o dañado: descárgalo de nuevo.`,
  );

export const unusableModel = (path: string, why: string) =>
  problem(
    'model_invalid',
    `${path} cannot be used as a chat model (${why}).`,
    `${path} no sirve como modelo de conversación (${why}).`,
  );

export const tooLittleMemory = (path: string, bytes: number) =>
  problem(
    'model_memory',
    `There is too little memory for ${path}, which needs over ${megabytes(bytes)}: close other programs or choose a smaller model.`,
    `No hay memoria suficiente para ${path}, que necesita más de ${megabytes(bytes)}: cierra otros programas o elige un modelo más pequeño.`,
  );

export const crashed = (how: string) =>
  problem('model_crashed', `The model stopped unexpectedly (${how}).`, `El modelo se detuvo inesperadamente (${how}).`);

export const timedOut = (seconds: number) =>
  problem(
    'model_timeout',
    `The model did not finish in ${seconds} seconds.`,
    `El modelo no terminó en ${seconds} segundos.`,
  );

export const promptTooLong = () =>
  problem(
    'prompt_too_long',
    "The prompt does not fit in the model's context.",
    'El texto no cabe en el contexto del modelo.',
  );

export const unusableSchema = (why: string) =>
  problem('invalid_schema', `That JSON Schema cannot be used: ${why}`, `Ese JSON Schema no se puede usar: ${why}`);

export const outputOffSchema = (why: string) =>
  problem(
    'model_output_invalid',
    `What the model wrote does not fit the schema: ${why}`,
    `Lo que escribió el modelo no se ajusta al esquema: ${why}`,
  );

export const serverFailed = (url: string, why: string) =>
  problem(
    'model_server',
    `The model server at ${url} failed: ${why}`,
    `El servidor de modelos en ${url} falló: ${why}`,
  );

export const serverNotLocal = (host: string) =>
  problem(
    'model_server',
    `${host} is not this machine, and your data would be sent there: allow it first, with \`ventana agents allow ${host}\`.`,
    `${host} no es esta máquina, y tus datos se enviarían allí: permítelo antes con \`ventana agents allow ${host}\`.`,
  );

export const notRemovable = (id: string) =>
  problem(
    'model_bundled',
    `${id} comes with the app and cannot be removed.`,
    `${id} viene con la aplicación y no se puede quitar.`,
  );

export const downloadRefused = (url: URL, status: number) =>
  problem(
    'download_refused',
    `${url.host} refused ${url.pathname} (HTTP ${status}).`,
    `${url.host} rechazó ${url.pathname} (HTTP ${status}).`,
  );

export const downloadBroke = (url: URL, why: string) =>
  problem(
    'download_failed',
    `The download from ${url.host} failed (${why}). Fetching again resumes it.`,
    `La descarga desde ${url.host} falló (${why}). Si la repites, continúa donde se quedó.`,
  );

export const wrongChecksum = (name: string) =>
  problem(
    'download_corrupt',
    `${name} did not match its checksum, so it was discarded.`,
    `${name} no coincide con su suma de comprobación, así que se descartó.`,
  );

export const diskFull = (folder: string, bytes: number) =>
  problem(
    'disk_full',
    `The disk that holds ${folder} is too full: the model needs ${megabytes(bytes)}. Free some space, or set VENTANA_MODELS to another folder.`,
    `El disco de ${folder} está demasiado lleno: el modelo necesita ${megabytes(bytes)}. Libera espacio o indica otra carpeta en VENTANA_MODELS.`,
  );

export const unwritableFolder = (folder: string) =>
  problem(
    'models_folder',
    `Cannot write to ${folder}: set VENTANA_MODELS to another folder.`,
    `No se puede escribir en ${folder}: indica otra carpeta en VENTANA_MODELS.`,
  );
