import type { Workspace } from '../workspace/schema';
import { startingWorkspace } from './starting';

export interface Example {
  title: string;
  summary: string;
  workspace: Workspace;
}

export const examples: Example[] = [
  { title: 'Find URLs in prose', summary: 'The starting Find pattern', workspace: startingWorkspace },
  {
    title: 'Validate a list of URLs',
    summary: 'The starting Validate pattern',
    workspace: {
      ...startingWorkspace,
      mode: 'validate',
      text: `https://example.com
http://sub.domain.com/path?q=1
not a url
ftp://example.com
https://sub.example.com:8080/path?q=1
http://999.999.999.999
`,
    },
  },
];
