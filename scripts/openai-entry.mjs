// Both of the SDK's entry points in one bundle, so that they share its error classes.
export { APIConnectionError, APIConnectionTimeoutError, APIError, default } from 'openai';
export { Stream } from 'openai/streaming';
