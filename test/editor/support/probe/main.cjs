// A second extension, for what no user can click: an agent's tool call, another extension's file
// system, the host's event loop. It listens on a socket in the test's own temporary folder.
const { rmSync } = module.require('node:fs');
const { createServer } = module.require('node:http');
const { json } = module.require('node:stream/consumers');

exports.activate = (context) => {
  const server = createServer(async (request, response) => {
    try {
      const { source, argument } = await json(request);
      // tsx wraps named functions in `__name`.
      const work = new Function('__name', `return ${source}`)((named) => named);
      response.end(JSON.stringify({ value: await work(module.require('vscode'), argument) }));
    } catch (error) {
      response.end(JSON.stringify({ error: String(error) }));
    }
  });
  rmSync(process.env.HOPLIGHT_TEST_SOCKET, { force: true });
  server.listen(process.env.HOPLIGHT_TEST_SOCKET);
  context.subscriptions.push({ dispose: () => server.unref() });
};
