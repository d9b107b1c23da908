import { transferHandlers } from 'comlink';
import { type Notice, Refusal } from '../src/base/refusal.ts';

/** Comlink rebuilds whatever is thrown as a plain Error. Called on both sides, this lets a Refusal stay one. */
export function carryRefusals(): void {
  const thrown = transferHandlers.get('throw');
  if (!thrown) throw new Error('Comlink has no handler for thrown values.');
  transferHandlers.set('throw', {
    canHandle: (value): value is unknown => thrown.canHandle(value),
    serialize(wrapped) {
      const { value } = wrapped as { value: unknown };
      return value instanceof Refusal ? [{ refusal: value.notice }, []] : thrown.serialize(wrapped);
    },
    deserialize(serialized) {
      const { refusal } = serialized as { refusal?: Notice };
      if (refusal) throw new Refusal(refusal.message, refusal);
      return thrown.deserialize(serialized);
    },
  });
}
