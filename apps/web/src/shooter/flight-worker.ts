import { createFlight } from '@x/physics/shooter';
import { type FlightReply, type FlightRequest, SAMPLES_A_SECOND } from './flight-messages.js';

// The thread of one ball, or of the bullet.

let flight: ReturnType<typeof createFlight>;
let nextSample = 0;

addEventListener('message', ({ data }: MessageEvent<FlightRequest>) => {
  if (data.ball) {
    flight = createFlight(data.ball);
    nextSample = 0;
  }
  const positions = new Float32Array(2 * data.samples);
  for (let at = 0; at < positions.length; at += 2) {
    const { x, y } = flight(nextSample++ / SAMPLES_A_SECOND);
    positions.set([x, y], at);
  }
  const reply: FlightReply = { course: data.course, positions };
  postMessage(reply, { transfer: [positions.buffer] });
});
