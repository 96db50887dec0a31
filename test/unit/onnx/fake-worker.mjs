// Speaks the worker's protocol. A prompt is an order, or else comes back with this process's details.
const cancelled = [];

process.on('message', ({ type, id, params }) => {
  if (type === 'cancel') return cancelled.push(id);
  const order = params.items[0].prompt;
  if (order === 'crash') return process.kill(process.pid, 'SIGKILL');
  if (order === 'load') return process.dlopen({ exports: {} }, 'absent-runtime.node');
  if (order === 'hang') return;
  if (order === 'fail') {
    return process.send({ type: 'fault', id, fault: { failure: 'failed', message: 'It broke.' } });
  }
  const details = { pid: process.pid, cancelled, noTelemetry: process.env.ORT_DISABLE_TELEMETRY };
  const value = params.items.map(({ prompt, premise }) =>
    premise
      ? { entailment: 0.25, neutral: 0.5, contradiction: 0.25, truncated: premise === 'long' }
      : { text: prompt, ...details },
  );
  process.send({ type: 'result', id, value });
});
