import { expect, test } from '@playwright/test';

test('something is added, ticked off and removed', async ({ page }) => {
  const name = `Lemons ${Date.now()}`;
  const checkbox = page.getByRole('checkbox', { name });
  await page.goto('/');

  await page.getByLabel('What to buy').fill(name);
  await page.getByRole('button', { name: 'Add' }).click();
  await expect(checkbox).not.toBeChecked();

  const status = page.getByRole('status');
  const before = await status.textContent();
  await checkbox.check();
  await expect(status).not.toHaveText(before);
  await expect(checkbox).toBeChecked();

  await page.getByRole('button', { name: `Remove ${name}` }).click();
  await expect(checkbox).toBeHidden();
});
