import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { useEditor } from './support/session';

describe('Evaluate', () => {
  let editor, workbench;
  useEditor((shared) => ({ workbench } = editor = shared));

  it("scores a user's own questions, and opens the report", async () => {
    await workbench.run('Hoplight: Evaluate…');
    await workbench.choice('questions.jsonl').click();
    await workbench.choice('chains-si').waitFor();
    await workbench.page.keyboard.press('Enter');
    await workbench.quickInput.getByText('How many items').first().waitFor();
    await workbench.page.keyboard.press('Enter');
    await workbench.choice('..').waitFor();
    await workbench.answer('Save the report', join(editor.workspace, 'scores.html'));
    await workbench.toast(/100/).waitFor();
    await workbench.panel.getByText('auto').first().waitFor();
    assert.ok(existsSync(join(editor.workspace, 'scores.html')));
  });
});
