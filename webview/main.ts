import './styles/index.css';
import { App } from './app';
import { editorHost } from './host';
import { standaloneHost } from './standalone/host';

const embedded = document.getElementById('record')?.textContent;
const host = embedded ? standaloneHost(embedded) : editorHost();

window.addEventListener('error', (event) => {
  const message = event.error instanceof Error ? event.error.stack : undefined;
  host.send({ type: 'error', message: message ?? event.message });
});

document.body.append(new App(host).element);
host.send({ type: 'ready' });
