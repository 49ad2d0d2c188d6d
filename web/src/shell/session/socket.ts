/** A table's live feed, which reconnects by itself. */
import { ApiError, tablePath } from '../api/client';
import type { Hello, Problem, TableAnswer } from '../api/types';
import { watchLooking } from './looking';

export interface Listener {
  hello(): Hello;
  onanswer(answer: TableAnswer): void;
  onconnection(connected: boolean): void;
  /** The server will never accept this hello. */
  onrefused(error: ApiError): void;
}

const FINAL_CLOSES = [4401, 4403, 4404];
const FIRST_RETRY = 300;
const LONGEST_RETRY = 5000;

/** Returns the function that ends the feed. */
export function listen(table: string, listener: Listener): () => void {
  const listening = new AbortController();
  let socket: WebSocket | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;

  const looking = watchLooking(sayIfLooking, listening.signal);

  function sayIfLooking() {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ looking: looking() }));
  }

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lost() {
    drop();
    listener.onconnection(false);
    // The spread keeps a restarted server from being met by everyone at once.
    const delay = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** failures++);
    timer = setTimeout(connect, delay * (0.5 + Math.random() / 2));
  }

  function connect() {
    drop();
    let code = 'refused';
    socket = new WebSocket(`${location.origin.replace('http', 'ws')}/api${tablePath(table)}/live`);
    socket.onopen = () => socket?.send(JSON.stringify({ ...listener.hello(), looking: looking() }));
    socket.onmessage = ({ data }) => {
      const frame: TableAnswer | Problem = JSON.parse(data);
      if ('code' in frame) return void (code = frame.code);
      failures = 0;
      listener.onconnection(true);
      listener.onanswer(frame);
    };
    socket.onclose = (close) => {
      if (!FINAL_CLOSES.includes(close.code)) return lost();
      listening.abort();
      listener.onrefused(new ApiError(close.code - 4000, code));
    };
  }

  // A socket can die unnoticed while the device sleeps or changes network.
  const { signal } = listening;
  addEventListener('online', connect, { signal });
  addEventListener('offline', lost, { signal });
  document.addEventListener('visibilitychange', () => document.hidden || connect(), { signal });
  connect();
  return () => {
    listening.abort();
    drop();
  };
}
