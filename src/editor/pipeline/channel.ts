// The channel's types, with the progress that a pipeline's calls report.
import type * as rpc from '../../rpc/channel';
import type { Progress } from './api';

export type Call = rpc.Call<Progress>;
export type Handlers<Api> = rpc.Handlers<Api, Progress>;
