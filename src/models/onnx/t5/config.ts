/** The fields of a Flan-T5 `config.json` that shape the graphs. */
export interface T5Config {
  d_model: number;
  d_kv: number;
  num_heads: number;
  num_layers: number;
  num_decoder_layers: number;
  vocab_size: number;
  layer_norm_epsilon: number;
  relative_attention_num_buckets: number;
  relative_attention_max_distance: number;
  decoder_start_token_id: number;
  eos_token_id: number;
}
