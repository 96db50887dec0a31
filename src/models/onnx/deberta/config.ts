/** The fields of a DeBERTa-v3 `config.json` that shape the graph. */
export interface DebertaConfig {
  hidden_size: number;
  num_attention_heads: number;
  num_hidden_layers: number;
  layer_norm_eps: number;
  position_buckets: number;
  max_position_embeddings: number;
}
