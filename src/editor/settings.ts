import { workspace } from 'vscode';
import { SETTING_DEFAULTS } from './ids';

type Settings = typeof SETTING_DEFAULTS;

export const setting = <Name extends keyof Settings>(name: Name): Settings[Name] =>
  workspace.getConfiguration('hoplight').get(name, SETTING_DEFAULTS[name]);
