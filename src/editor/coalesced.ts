/** Runs `work` soon, once for any burst of calls, and never twice at a time. */
export function coalesced(ms: number, work: () => unknown): () => void {
  let busy = false;
  let wanted = false;
  const drain = async () => {
    busy = true;
    try {
      while (wanted) {
        await new Promise((resolve) => setTimeout(resolve, ms));
        wanted = false;
        await work();
      }
    } finally {
      busy = false;
    }
  };
  return () => {
    wanted = true;
    if (!busy) void drain();
  };
}
