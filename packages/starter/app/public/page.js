const form = document.querySelector('form');
const problem = document.querySelector('#problem');

async function request(method, path, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`/api/items${path}`, { method, headers, body: JSON.stringify(body) });
  const answer = await response.json();
  if (!response.ok) throw new Error(answer.error);
  return answer;
}

/** Waits for a change, if there is one, then shows the list as the server has it. */
async function refresh(change) {
  try {
    await change;
    show(await request('GET', ''));
    problem.textContent = '';
  } catch (error) {
    problem.textContent = error.message;
  }
}

function show(items) {
  const left = items.filter((item) => !item.bought).length;
  document.querySelector('#status').textContent = left === 0 ? 'Nothing to buy' : `${left} left to buy`;
  document.querySelector('progress').value = items.length === 0 ? 0 : 1 - left / items.length;

  // The rows are made anew, and someone on a keyboard must not lose their place.
  const focused = document.activeElement.id;
  document.querySelector('ul').replaceChildren(...items.map(row));
  if (focused) document.getElementById(focused)?.focus();
}

function row(item) {
  const element = document.querySelector('template').content.cloneNode(true);
  element.querySelector('.name').textContent = item.name;

  const checkbox = element.querySelector('input');
  checkbox.id = `item-${item.id}`;
  checkbox.checked = item.bought;
  checkbox.onchange = () => refresh(request('PATCH', `/${item.id}`, { bought: checkbox.checked }));

  const remove = element.querySelector('button');
  remove.ariaLabel = `Remove ${item.name}`;
  remove.onclick = () => refresh(request('DELETE', `/${item.id}`));
  return element;
}

form.onsubmit = async (event) => {
  event.preventDefault();
  await refresh(request('POST', '', { name: new FormData(form).get('item') }).then(() => form.reset()));
};

// Someone else may have changed the list while this tab was in the background.
window.onfocus = () => refresh();
await refresh();
