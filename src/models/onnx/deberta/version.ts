/**
 * Part of the prepared folder's name, and of the key of each result on disk. Raise it with any
 * change to the graph, its weights or the way that a pair becomes tokens.
 */
export const GRAPH_VERSION = 1;
