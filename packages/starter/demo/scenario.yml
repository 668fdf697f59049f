# What `npm start` rehearses. Only the model's words are scripted: each `run` goes through the agent CLI's shell tool,
# in the sandbox, and Slipway's own runs of the tests and of the app decide what happens next.
steps:
  - open:
      - title: Count repeats instead of listing them twice
        body: >
          Two of us noticed that the milk was out, and the list ended up with both "Milk" and "milk". In the shop one
          got ticked off and the other didn't, so we came home with too little.


          Could adding something that is already there just make it "Milk ×2"? If it has been ticked off, we need it
          again, so it should go back to being one thing to buy.

agents:
  '*':
    triage:
      - answer:
          doneWhen:
            - Adding a name that is already on the list, in any letter case, raises its quantity and adds no row.
            - Adding a name that has been ticked off puts it back on the list with a quantity of one.
            - The page shows a quantity above one after the name, as in "Milk ×2".
            - What is on the list today stays there, with a quantity of one.
          outOfScope:
            - Lowering a quantity, or typing one in.
            - Treating plurals or misspellings as the same thing.

    test-writer:
      - run: |
          cat > test/quantity.test.js <<'END'
          import assert from 'node:assert/strict';
          import { test } from 'node:test';
          import { emptyList } from './empty-list.js';

          const rows = (list) => list.all().map(({ name, quantity, bought }) => ({ name, quantity, bought }));

          test('adding a name again raises its quantity', () => {
            const list = emptyList();
            for (const name of ['Milk', 'Bread', 'Milk']) list.add(name);
            assert.deepEqual(rows(list), [
              { name: 'Milk', quantity: 2, bought: false },
              { name: 'Bread', quantity: 1, bought: false },
            ]);
          });

          test('letter case does not make a new item', () => {
            const list = emptyList();
            for (const name of ['Milk', 'milk', 'MILK']) list.add(name);
            assert.deepEqual(rows(list), [{ name: 'Milk', quantity: 3, bought: false }]);
          });

          test('adding something that was ticked off starts it again at one', () => {
            const list = emptyList();
            list.add('Milk');
            list.setBought(list.add('Milk').id, true);
            list.add('Milk');
            assert.deepEqual(rows(list), [{ name: 'Milk', quantity: 1, bought: false }]);
          });
          END
          cat > test/repeats.test.js <<'END'
          import assert from 'node:assert/strict';
          import { test } from 'node:test';
          import { emptyList } from './empty-list.js';

          test('repeats of several things are counted apart', () => {
            const list = emptyList();
            for (const name of ['Eggs', 'Äpfel', 'eggs', 'äpfel', ' EGGS ']) list.add(name);
            assert.deepEqual(list.all().map(({ quantity }) => quantity), [3, 2]);
          });
          END
          cat > test/tally.test.js <<'END'
          import assert from 'node:assert/strict';
          import { test } from 'node:test';
          import { emptyList } from './empty-list.js';

          test('a long run of repeats is counted', () => {
            const list = emptyList();
            for (const name of ['Rice', 'Rice', 'Rice', 'Rice']) list.add(name);
            assert.equal(list.all()[0].quantity, 5);
          });
          END
          cat > flows/quantity.spec.js <<'END'
          import { expect, test } from '@playwright/test';

          test('adding something twice shows one row with ×2', async ({ page }) => {
            const name = `Pears ${Date.now()}`;
            await page.goto('/');
            for (const shown of [name, `${name} ×2`]) {
              await page.getByLabel('What to buy').fill(name);
              await page.getByRole('button', { name: 'Add' }).click();
              await expect(page.getByRole('listitem').filter({ hasText: name })).toHaveText([shown]);
            }
          });
          END
        answer:
          heldBack: [test/repeats.test.js]
          canary: test/tally.test.js # its test asserts a wrong value, and must fail
          tests:
            - repeats of several things are counted apart
            - adding a name again raises its quantity
            - letter case does not make a new item
            - adding something that was ticked off starts it again at one
          live:
            # The seed data has "Milk". This goes to the old app and to the new one, before the screenshots are taken.
            requests:
              - { method: post, path: /api/items, body: '{"name":"milk"}', contains: ['"quantity":2'] }
            pages: [/]
          summary: >-
            The tests cover a repeat, a repeat in another letter case, and a repeat of something ticked off. A browser
            flow adds something twice.

    builder:
      # This try overlooks letter case and says that it is done. Slipway runs the tests, and sends it back.
      - run: |
          cat > migrations/002-quantity.sql <<'END'
          ALTER TABLE items ADD COLUMN quantity INTEGER NOT NULL DEFAULT 1 CHECK (quantity > 0);
          END
          git apply <<'END'
          --- a/public/index.html
          +++ b/public/index.html
          @@ -29,3 +29,3 @@
                 <li>
          -        <label><input type="checkbox"><span class="name">Name</span></label>
          +        <label><input type="checkbox"><span class="name">Name</span> <b class="quantity"></b></label>
                   <button type="button"><svg viewBox="0 0 16 16" aria-hidden="true"><path d="m3 3 10 10m0-10L3 13"/></svg></button>
          --- a/public/page.js
          +++ b/public/page.js
          @@ -36,2 +36,3 @@
             element.querySelector('.name').textContent = item.name;
          +  if (item.quantity > 1) element.querySelector('.quantity').textContent = `×${item.quantity}`;

          --- a/public/style.css
          +++ b/public/style.css
          @@ -180,2 +180,11 @@

          +.quantity:not(:empty) {
          +  flex: none;
          +  padding: 0.1em 0.6em;
          +  border-radius: 1em;
          +  background: var(--accent);
          +  color: var(--card);
          +  font-size: 0.85em;
          +}
          +
           [type="checkbox"] {
          --- a/src/list.js
          +++ b/src/list.js
          @@ -21,3 +21,7 @@
               const name = tidyName(text);
          -    return this.#change('INSERT INTO items (name) VALUES (?)', name);
          +    const listed = this.all().find((item) => item.name === name);
          +    if (!listed) return this.#change('INSERT INTO items (name) VALUES (?)', name);
          +
          +    const quantity = listed.bought ? 1 : listed.quantity + 1;
          +    return this.#change('UPDATE items SET quantity = ?, bought = 0 WHERE id = ?', quantity, listed.id);
             }
          END
        answer:
          summary: Repeats are now counted.
      # This one mends that, and tries the running app before it answers.
      - run: |
          git apply <<'END'
          --- a/FEATURES.md
          +++ b/FEATURES.md
          @@ -8,2 +8,3 @@
           | Add something | Type in "What to buy", then press "Add" | `POST /api/items` with `{ "name": "Milk" }` |
          +| Count a repeat | Add a name that is there: its row shows "×2" | The same `POST`, which raises `quantity` |
           | Tick it off, or put it back | The checkbox with its name | `PATCH /api/items/1` with `{ "bought": true }` |
          --- a/src/list.js
          +++ b/src/list.js
          @@ -21,3 +21,3 @@
               const name = tidyName(text);
          -    const listed = this.all().find((item) => item.name === name);
          +    const listed = this.all().find((item) => item.name.toLowerCase() === name.toLowerCase());
               if (!listed) return this.#change('INSERT INTO items (name) VALUES (?)', name);
          END
          "$SLIPWAY_PROOF"
        answer:
          summary: >-
            Adding something that is already on the list now raises its quantity, whatever the letter case, and the
            page shows it as "Milk ×2". The first spelling is kept. Adding something that was ticked off puts it back
            as one thing to buy. A migration gives each item that is already there a quantity of one.

    reviewer:
      - answer:
          doneWhen:
            - met: true
              why: '`add` looks for the name in lower case and raises the quantity. Three of the new tests show it.'
            - met: true
              why: A ticked item is unticked and set back to one, which the test of a ticked-off item shows.
            - met: true
              why: The screenshots show "Milk ×2" where there were two rows, and the new flow sees it in the browser.
            - met: true
              why: The migration only adds a column with a default of one, and the seed data came through it whole.
          summary: The change does what was asked and no more. The rule is in `src/list.js`, and names are still set as text.
