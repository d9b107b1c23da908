/** Where in the user's input something was found. Lines count from 1. */
export interface Place {
  file?: string;
  line?: number;
}

/** A repair or an assumption that the user should know of. */
export interface Notice extends Place {
  message: string;
}

/** `file:line: message`, with whichever parts are known. */
export function describeNotice({ file, line, message }: Notice): string {
  const place = [file, line].filter((part) => part !== undefined).join(':');
  return place ? `${place}: ${message}` : message;
}

/** Input that cannot be used. Its message is for the user, and is shown without a stack trace. */
export class Refusal extends Error {
  override name = 'Refusal';
  readonly notice: Notice;

  constructor(cause: string, place: Place = {}) {
    super(describeNotice({ ...place, message: cause }));
    this.notice = { ...place, message: cause };
  }
}
