export interface TreeNode {
  token: number;
  /** The index of the node before it, or -1 for the root. */
  parent: number;
}

export interface TokenTree {
  nodes: TreeNode[];
  /** For each sequence: the nodes along it, each with the token that follows. */
  paths: { node: number; next: number }[][];
}

/**
 * Merges sequences into trees rooted at `start`, so that the decoder reads a shared beginning once
 * and all branches in one pass. A tree exceeds `size` nodes only if one sequence alone does.
 */
export function plantTrees(sequences: number[][], start: number, size: number): TokenTree[] {
  const trees: TokenTree[] = [];
  for (const sequence of sequences) {
    let tree = trees.at(-1);
    if (!tree || tree.nodes.length + sequence.length - 1 > size) {
      tree = { nodes: [], paths: [] };
      trees.push(tree);
    }
    const { nodes } = tree;
    let node = -1;
    tree.paths.push(
      sequence.map((next, position) => {
        const step = { token: sequence[position - 1] ?? start, parent: node };
        node = nodes.findIndex(
          ({ token, parent }) => token === step.token && parent === step.parent,
        );
        if (node < 0) node = nodes.push(step) - 1;
        return { node, next };
      }),
    );
  }
  return trees;
}
