// A second process for the store's tests.
import { ModelStore } from '../../../src/models/onnx/store';
import { catalogue } from './mock-hub';

const [home, endpoint] = process.argv.slice(2);
void new ModelStore({ home, endpoint, catalogue }).download(['reader']);
