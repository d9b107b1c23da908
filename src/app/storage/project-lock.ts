// One tab at a time holds a project, so that two never write over each other.

const lockName = (projectId: string): string => `lithoscope-project-${projectId}`;

/** Waits for the project's lock, and gives the function that releases it. A closed or killed tab releases it too. */
export function lockProject(projectId: string, signal: AbortSignal): Promise<() => void> {
  return new Promise((resolve, reject) => {
    navigator.locks
      .request(lockName(projectId), { signal }, () => new Promise<void>((release) => resolve(release)))
      .catch(reject);
  });
}

/** Runs `work` unless some tab has the project open, and tells whether it ran. */
export function ifNotOpen(projectId: string, work: () => Promise<void>): Promise<boolean> {
  return navigator.locks.request(lockName(projectId), { ifAvailable: true }, async (lock) => {
    if (lock) await work();
    return lock !== null;
  });
}

export type TabMessage = { projectId: string } & ({ kind: 'hand over' } | { kind: 'kept'; reason: string });

/** A tab does not hear its own messages. */
export const tabChannel = new BroadcastChannel('lithoscope-tabs');

export function tellOtherTabs(message: TabMessage): void {
  tabChannel.postMessage(message);
}
