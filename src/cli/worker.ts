// What each thread of the pool runs.
import { GAMES } from './games.js';
import { type Done, playTask, type Task } from './job.js';

export default (task: Task): Done => playTask(GAMES, task);
