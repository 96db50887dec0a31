// Speaks the worker's protocol. A prompt is an order, or else comes back with this process's details.
const cancelled = [];

process.on('message', ({ id, job, cancel }) => {
  if (cancel) return cancelled.push(id);
  const order = job.items[0].prompt;
  if (order === 'crash') return process.kill(process.pid, 'SIGKILL');
  if (order === 'hang') return;
  if (order === 'fail') return process.send({ id, failure: 'failed', message: 'It broke.' });
  const details = { pid: process.pid, cancelled, noTelemetry: process.env.ORT_DISABLE_TELEMETRY };
  process.send({ id, results: job.items.map(({ prompt }) => ({ text: prompt, ...details })) });
});
