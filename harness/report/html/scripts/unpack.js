// The inverse of packing.py.

function bytesOf(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let place = 0; place < text.length; place++) bytes[place] = text.charCodeAt(place);
  return bytes;
}

function inflated(name) {
  const bytes = bytesOf(document.getElementById(`data.${name}`).textContent);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")));
}

const unpackJson = (name) => inflated(name).json();

async function unpackIntegers(name, count) {
  const planes = new Uint8Array(await inflated(name).arrayBuffer());
  const values = new Uint32Array(count);
  for (let start = 0, shift = 0; start < planes.length; start += count, shift += 8) {
    for (let place = 0; place < count; place++) values[place] |= planes[start + place] << shift;
  }
  return values;
}

function magnitude(code) {
  if (code < 3) return [null, 0, Infinity][code];
  return Number(`${((code - 3) % 90) + 10}e${Math.floor((code - 3) / 90) - 326}`);
}

const openedChunks = new Map();

async function unpackItem(name, chunk, number) {
  if (!chunk) return null;
  const key = `${name}.${chunk}`;
  if (!openedChunks.has(key)) openedChunks.set(key, unpackJson(key));
  return (await openedChunks.get(key))[number];
}
