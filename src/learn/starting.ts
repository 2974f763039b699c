import { emptyWorkspace, type Workspace } from '../workspace/schema';

export const startingFind = String.raw`https?://[^\s)]+`;
export const startingValidate = String.raw`^https?://[\w-]+(\.[\w-]+)+(/[\w./?%&=+#-]*)?$`;

/** What the page opens on. */
export const startingWorkspace: Workspace = {
  ...emptyWorkspace,
  find: startingFind,
  validate: startingValidate,
  text: `The guide has moved to https://example.com/docs/start.
Questions go to the forum (https://forum.example.org/t/42), or try
https://example.com/search?q=regex&page=2, which is quicker.

Staging runs on https://sub.example.com:8080/path?q=1 for now.
The old box (http://999.999.999.999/status) never answered.

Why the name? See https://wiki.example.org/Match_(fire) for a start.

Edit this text or either pattern, and everything follows.
Click a row under Verdicts to see why it was right or wrong.
`,
};
