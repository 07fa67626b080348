export { runInOwnProcess } from './surfaces/cli/own-process.ts';
