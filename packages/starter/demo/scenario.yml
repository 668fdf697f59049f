# What `npm start` rehearses. Only the model's words are scripted: each `run` goes through the agent CLI's shell tool,
# in the sandbox, and Slipway's own runs of the tests decide what happens next.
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
          outOfScope:
            - Lowering a quantity, or typing one in.
            - Treating plurals or misspellings as the same thing.

    test-writer:
      - run: |
          cat > test/quantity.test.js <<'END'
          import assert from 'node:assert/strict';
          import { test } from 'node:test';
          import { ShoppingList } from '../src/list.js';

          const rows = (list) => list.all().map(({ name, quantity, bought }) => ({ name, quantity, bought }));

          test('adding a name again raises its quantity', () => {
            const list = new ShoppingList();
            for (const name of ['Milk', 'Bread', 'Milk']) list.add(name);
            assert.deepEqual(rows(list), [
              { name: 'Milk', quantity: 2, bought: false },
              { name: 'Bread', quantity: 1, bought: false },
            ]);
          });

          test('letter case does not make a new item', () => {
            const list = new ShoppingList();
            for (const name of ['Milk', 'milk', 'MILK']) list.add(name);
            assert.deepEqual(rows(list), [{ name: 'Milk', quantity: 3, bought: false }]);
          });

          test('adding something that was ticked off starts it again at one', () => {
            const list = new ShoppingList();
            list.add('Milk');
            list.setBought(list.add('Milk').id, true);
            list.add('Milk');
            assert.deepEqual(rows(list), [{ name: 'Milk', quantity: 1, bought: false }]);
          });
          END
          cat > test/repeats.test.js <<'END'
          import assert from 'node:assert/strict';
          import { test } from 'node:test';
          import { ShoppingList } from '../src/list.js';

          test('repeats of several things are counted apart', () => {
            const list = new ShoppingList();
            for (const name of ['Eggs', 'Äpfel', 'eggs', 'äpfel', ' EGGS ']) list.add(name);
            assert.deepEqual(list.all().map(({ quantity }) => quantity), [3, 2]);
          });
          END
          cat > test/tally.test.js <<'END'
          import assert from 'node:assert/strict';
          import { test } from 'node:test';
          import { ShoppingList } from '../src/list.js';

          test('a long run of repeats is counted', () => {
            const list = new ShoppingList();
            for (const name of ['Rice', 'Rice', 'Rice', 'Rice']) list.add(name);
            assert.equal(list.all()[0].quantity, 5);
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
          summary: The tests cover a repeat, a repeat in another letter case, and a repeat of something ticked off.

    builder:
      # This try overlooks letter case and says that it is done. Slipway runs the tests, and sends it back.
      - run: |
          git apply <<'END'
          --- a/src/list.js
          +++ b/src/list.js
          @@ -16,7 +16,10 @@

             add(text) {
               const name = tidyName(text);
          -    const item = { id: this.#nextId++, name, bought: false };
          +    const listed = this.all().find((item) => item.name === name);
          +    if (listed) return Object.assign(listed, { quantity: listed.bought ? 1 : listed.quantity + 1, bought: false });
          +
          +    const item = { id: this.#nextId++, name, quantity: 1, bought: false };
               this.#items.set(item.id, item);
               return item;
             }
          --- a/public/page.js
          +++ b/public/page.js
          @@ -28,7 +28,7 @@

           function row(item) {
             const element = document.querySelector('template').content.cloneNode(true);
          -  element.querySelector('.name').textContent = item.name;
          +  element.querySelector('.name').textContent = item.quantity > 1 ? `${item.name} ×${item.quantity}` : item.name;

             const checkbox = element.querySelector('input');
             checkbox.checked = item.bought;
          END
        answer:
          summary: Repeats are now counted.
      - run: |
          git apply <<'END'
          --- a/src/list.js
          +++ b/src/list.js
          @@ -16,5 +16,5 @@

             add(text) {
               const name = tidyName(text);
          -    const listed = this.all().find((item) => item.name === name);
          +    const listed = this.all().find((item) => item.name.toLowerCase() === name.toLowerCase());
               if (listed) return Object.assign(listed, { quantity: listed.bought ? 1 : listed.quantity + 1, bought: false });

          END
        answer:
          summary: >-
            Adding something that is already on the list now raises its quantity, whatever the letter case, and the
            page shows it as "Milk ×2". The first spelling is kept. Adding something that was ticked off puts it back
            as one thing to buy.

    reviewer:
      - answer:
          doneWhen:
            - met: true
              why: '`add` looks for the name in lower case and raises the quantity. Three of the new tests show it.'
            - met: true
              why: A ticked item is unticked and set back to one, which the test of a ticked-off item shows.
            - met: true
              why: '`row` adds the quantity only above one. No test loads the page, so this rests on reading the code.'
          summary: The change does what was asked and no more. The rule is in `src/list.js`, and names are still set as text.
