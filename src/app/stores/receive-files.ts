import { PROJECT_EXTENSION } from '../../workflows/project/project.ts';
import { runJob } from '../jobs/run-job.ts';
import { goTo } from '../shell/navigation.ts';
import { importProject } from '../storage/projects.ts';
import { addWells, type NamedFile } from './imports.ts';

export async function receiveFiles(files: NamedFile[]): Promise<void> {
  for (const { name, blob } of files)
    if (name.endsWith(PROJECT_EXTENSION)) await importProject(new File([blob], name));
}

export async function addDemoField(): Promise<void> {
  await addWells(await runJob('demoField', undefined, { title: 'Simulating the demo field' }));
  goTo('logs');
}
