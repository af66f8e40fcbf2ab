// Converts a SmolLM2 checkpoint to GGUF, with no need for Python.
import { open, readFile } from 'node:fs/promises';
import { GGUFValueType } from '@huggingface/gguf';
import type { Checkpoint } from '../catalogue.ts';
import { type Metadata, writeGguf } from './gguf.ts';
import { type StoredTensor, tensorsOf } from './safetensors.ts';

interface Config {
  max_position_embeddings: number;
  hidden_size: number;
  intermediate_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  num_key_value_heads: number;
  rms_norm_eps: number;
  rope_theta: number;
  bos_token_id: number;
  eos_token_id: number;
}

interface Tokenizer {
  added_tokens: { id: number }[];
  model: { vocab: Record<string, number>; merges: string[] };
}

const GGUF_NAMES = {
  'model.layers': 'blk',
  'model.embed_tokens': 'token_embd',
  'model.norm': 'output_norm',
  input_layernorm: 'attn_norm',
  post_attention_layernorm: 'ffn_norm',
  'self_attn.q_proj': 'attn_q',
  'self_attn.k_proj': 'attn_k',
  'self_attn.v_proj': 'attn_v',
  'self_attn.o_proj': 'attn_output',
  'mlp.gate_proj': 'ffn_gate',
  'mlp.up_proj': 'ffn_up',
  'mlp.down_proj': 'ffn_down',
};
const TOKEN_TYPE = { normal: 1, control: 3 };
const MOSTLY_Q8_0 = 7;

const text = (value: string) => ({ value, type: GGUFValueType.STRING });
const whole = (value: number) => ({ value, type: GGUFValueType.UINT32 });
const real = (value: number) => ({ value, type: GGUFValueType.FLOAT32 });
const list = (value: unknown[], subType: GGUFValueType) => ({ value, type: GGUFValueType.ARRAY, subType });
const readJson = async (path: string) => JSON.parse(await readFile(path, 'utf8'));

export async function convertToGguf(name: string, files: Checkpoint<string>, path: string, signal?: AbortSignal) {
  const config: Config = await readJson(files.config);
  const metadata = {
    'general.name': text(name),
    ...architectureOf(config),
    ...vocabularyOf(await readJson(files.tokenizer), config),
    'tokenizer.chat_template': text((await readJson(files.tokenizerConfig)).chat_template),
  };
  const weights = await open(files.weights);
  try {
    const tensors = (await tensorsOf(weights)).map((tensor) => forLlamaCpp(tensor, config));
    await writeGguf(path, metadata, tensors, signal);
  } finally {
    await weights.close();
  }
}

function architectureOf(config: Config): Metadata {
  return {
    'general.architecture': text('llama'),
    'general.file_type': whole(MOSTLY_Q8_0),
    'llama.context_length': whole(config.max_position_embeddings),
    'llama.embedding_length': whole(config.hidden_size),
    'llama.feed_forward_length': whole(config.intermediate_size),
    'llama.block_count': whole(config.num_hidden_layers),
    'llama.attention.head_count': whole(config.num_attention_heads),
    'llama.attention.head_count_kv': whole(config.num_key_value_heads),
    'llama.attention.layer_norm_rms_epsilon': real(config.rms_norm_eps),
    'llama.rope.freq_base': real(config.rope_theta),
    'llama.rope.dimension_count': whole(config.hidden_size / config.num_attention_heads),
  };
}

function vocabularyOf({ model, added_tokens }: Tokenizer, config: Config): Metadata {
  const tokens: string[] = [];
  for (const [token, id] of Object.entries(model.vocab)) tokens[id] = token;
  const types = tokens.map(() => TOKEN_TYPE.normal);
  for (const { id } of added_tokens) types[id] = TOKEN_TYPE.control;
  return {
    'tokenizer.ggml.model': text('gpt2'),
    'tokenizer.ggml.pre': text('smollm'),
    'tokenizer.ggml.tokens': list(tokens, GGUFValueType.STRING),
    'tokenizer.ggml.token_type': list(types, GGUFValueType.INT32),
    'tokenizer.ggml.merges': list(model.merges, GGUFValueType.STRING),
    'tokenizer.ggml.bos_token_id': whole(config.bos_token_id),
    'tokenizer.ggml.eos_token_id': whole(config.eos_token_id),
    'tokenizer.ggml.add_bos_token': { value: false, type: GGUFValueType.BOOL },
  };
}

function forLlamaCpp(tensor: StoredTensor, config: Config): StoredTensor {
  const name = Object.entries(GGUF_NAMES).reduce((renamed, [from, to]) => renamed.replace(from, to), tensor.name);
  if (!/\.attn_[qk]\./.test(name)) return { ...tensor, name };
  const rowsInHead = config.hidden_size / config.num_attention_heads;
  return { ...tensor, name, read: async () => interleave(await tensor.read(), config.hidden_size, rowsInHead) };
}

/** The rotary embedding of transformers pairs the two halves of a head's rows; llama.cpp's pairs neighbours. */
function interleave(values: Float32Array, columns: number, rowsInHead: number): Float32Array {
  const output = new Float32Array(values.length);
  for (let row = 0; row < values.length / columns; row++) {
    const inHead = row % rowsInHead;
    const source = row - inHead + (inHead % 2) * (rowsInHead / 2) + Math.floor(inHead / 2);
    output.set(values.subarray(source * columns, (source + 1) * columns), row * columns);
  }
  return output;
}
