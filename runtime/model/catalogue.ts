// The models that Ventana can fetch by name.

export interface RemoteFile {
  repository: string;
  name: string;
  /** Where absent, the one that the repository publishes is used. */
  sha256?: string;
  bytes?: number;
}

export interface CatalogueModel {
  id: string;
  name: string;
  /** Its name in a models folder. */
  file: string;
  /** About how large it is once installed. */
  bytes: number;
  standIn?: boolean;
  source: { gguf: RemoteFile } | { checkpoint: Checkpoint<RemoteFile> };
}

/** A model as the transformers library saves it, which has to be converted. */
export type Checkpoint<File> = Record<'weights' | 'config' | 'tokenizer' | 'tokenizerConfig', File>;

const smolLm2 = (name: string, bytes: number, sha256: string): RemoteFile => ({
  repository: 'HuggingFaceTB/SmolLM2-135M-Instruct',
  name,
  bytes,
  sha256,
});

function qwenCoder(size: string, bytes: number): CatalogueModel {
  const id = `qwen2.5-coder-${size.toLowerCase()}`;
  const file = `${id}-instruct-q4_k_m.gguf`;
  const gguf = { repository: `Qwen/Qwen2.5-Coder-${size}-Instruct-GGUF`, name: file };
  return { id, name: `Qwen2.5-Coder ${size} Instruct`, file, bytes, source: { gguf } };
}

export const DEFAULT_MODEL: CatalogueModel = {
  id: 'tinyllama',
  name: 'TinyLlama 1.1B Chat',
  file: 'tinyllama-1.1b-chat-v1.0.Q4_K_M.gguf',
  bytes: 668_788_096,
  source: {
    gguf: {
      repository: 'TheBloke/TinyLlama-1.1B-Chat-v1.0-GGUF',
      name: 'tinyllama-1.1b-chat-v1.0.Q4_K_M.gguf',
      bytes: 668_788_096,
      sha256: '9fecc3b3cd76bba89d504f29b616eedf7da85b96540e490ca5824d3f7d2776a0',
    },
  },
};

export const STAND_IN_MODEL: CatalogueModel = {
  id: 'smollm2',
  name: 'SmolLM2 135M Instruct',
  file: 'smollm2-135m-instruct.Q8_0.gguf',
  bytes: 145_000_000,
  standIn: true,
  source: {
    checkpoint: {
      weights: smolLm2(
        'model.safetensors',
        269_060_552,
        '5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c',
      ),
      config: smolLm2('config.json', 861, '8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a'),
      tokenizer: smolLm2(
        'tokenizer.json',
        2_104_556,
        '9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c',
      ),
      tokenizerConfig: smolLm2(
        'tokenizer_config.json',
        3764,
        '4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df',
      ),
    },
  },
};

/** Until the user chooses, the first of these that is installed is used. */
export const CATALOGUE: CatalogueModel[] = [
  DEFAULT_MODEL,
  qwenCoder('1.5B', 1_100_000_000),
  qwenCoder('7B', 4_700_000_000),
  STAND_IN_MODEL,
];
