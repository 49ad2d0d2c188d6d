/** Quiet effects, synthesised so that there is nothing to download. */
import { settings } from '../browser/settings';
import type { Sound } from '../contract';

type Note = [hertz: number, start: number, seconds: number];

// prettier-ignore
const SOUNDS: Record<Sound, { wave: OscillatorType; notes: Note[] }> = {
  tap: { wave: 'sine', notes: [[420, 0, 0.05]] },
  move: { wave: 'triangle', notes: [[190, 0, 0.07], [140, 0.05, 0.1]] },
  card: { wave: 'triangle', notes: [[620, 0, 0.03], [360, 0.03, 0.06]] },
  coin: { wave: 'sine', notes: [[1568, 0, 0.08], [2093, 0.06, 0.22]] },
  clash: { wave: 'triangle', notes: [[98, 0, 0.35], [104, 0, 0.35], [739, 0, 0.12]] },
  chime: { wave: 'sine', notes: [[784, 0, 0.3], [988, 0.09, 0.3], [1319, 0.18, 0.5]] },
  turn: { wave: 'sine', notes: [[523, 0, 0.2], [784, 0.13, 0.35]] },
  hurry: { wave: 'triangle', notes: [[880, 0, 0.1], [880, 0.16, 0.1], [880, 0.32, 0.2]] },
  win: { wave: 'triangle', notes: [[392, 0, 0.2], [523, 0.15, 0.2], [659, 0.3, 0.2], [784, 0.45, 0.7]] },
  lose: { wave: 'triangle', notes: [[392, 0, 0.3], [311, 0.25, 0.3], [262, 0.5, 0.7]] },
};
const VOLUME = 0.07;
/** Milliseconds after which a sound that waited for the speaker would only confuse. */
const STALE = 500;
/** The events in which Safari lets a page start its audio. */
const GESTURES = ['click', 'touchend', 'keydown'];

let touched = false;
let context: AudioContext | undefined;

/** The audio, asked to run. Browsers refuse it until the user has touched the page. */
async function wake(): Promise<AudioContext | undefined> {
  if (!touched || !settings.value.sound) return undefined;
  try {
    context ??= new AudioContext();
    if (context.state !== 'running') await context.resume();
    return context;
  } catch {
    // There is no speaker, or a phone call has it.
    return undefined;
  }
}

/** Safari starts audio only within a gesture, and stops it again whenever the screen locks. */
export function wakeSoundOnGestures(): void {
  function ongesture() {
    touched = true;
    void wake();
  }
  for (const gesture of GESTURES) addEventListener(gesture, ongesture, { capture: true });
}

export function playSound(sound: Sound): void {
  const asked = performance.now();
  void wake().then((audio) => audio && performance.now() - asked < STALE && strike(audio, sound));
}

function strike(audio: AudioContext, sound: Sound): void {
  const { wave, notes } = SOUNDS[sound];
  for (const [frequency, offset, seconds] of notes) {
    const start = audio.currentTime + offset;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds);
  }
}
