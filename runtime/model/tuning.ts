// The environment variables that tune how a model runs.

function positive(name: string): number | undefined {
  const value = Number(process.env[name]);
  return value > 0 ? value : undefined;
}

export const tuning = () => ({
  threads: positive('VENTANA_MODEL_THREADS'),
  useGpu: process.env.VENTANA_MODEL_GPU !== 'off',
  timeoutSeconds: positive('VENTANA_MODEL_TIMEOUT') ?? 180,
  idleSeconds: positive('VENTANA_MODEL_IDLE') ?? 300,
});
