// Uses the models and never closes them.
import { join } from 'node:path';
import { openBuiltInModels } from '../../../src/models/onnx/client';
import { ModelStore } from '../../../src/models/onnx/store';
import { catalogue } from './mock-hub';

const store = new ModelStore({ home: process.argv[2], catalogue });
const { reader } = openBuiltInModels(store, { workerPath: join(__dirname, 'fake-worker.mjs') });
void reader.generate(['done'], 1).then(([{ text }]) => console.log(text));
