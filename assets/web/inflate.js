// gunzip unpacks a gzip file with a bare header (RFC 1951 and 1952), for
// browsers that can run the game but have no DecompressionStream.
"use strict";
function gunzip(input) {
  const output = new Uint8Array(new DataView(input.buffer).getUint32(input.length - 4, true));
  let position = 10 * 8, written = 0;

  function bits(count) {
    const at = position >> 3;
    if (at >= input.length) throw new Error("the download is cut short");
    const value = (input[at] | input[at + 1] << 8 | input[at + 2] << 16) >> (position & 7);
    position += count;
    return value & (1 << count) - 1;
  }

  // A canonical code is fixed by its lengths: how many codes have each, and the symbols in code order.
  function code(lengths) {
    const counts = new Uint16Array(16), symbols = [];
    for (let length = 1; length < 16; length++) {
      lengths.forEach((own, symbol) => {
        if (own === length) {
          counts[length]++;
          symbols.push(symbol);
        }
      });
    }
    return {counts, symbols};
  }

  function symbol({counts, symbols}) {
    for (let length = 1, rank = 0, skipped = 0; length < 16; length++) {
      rank = rank << 1 | input[position >> 3] >> (position++ & 7) & 1;
      if (rank < counts[length]) return symbols[skipped + rank];
      rank -= counts[length];
      skipped += counts[length];
    }
    throw new Error("the download is damaged");
  }

  const run = (count, value) => new Array(count).fill(value);

  function fixedCodes() {
    return [code([].concat(run(144, 8), run(112, 9), run(24, 7), run(8, 8))), code(run(30, 5))];
  }

  function givenCodes() {
    const literals = bits(5) + 257, distances = bits(5) + 1, sizes = run(19, 0), lengths = [];
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15].slice(0, bits(4) + 4).forEach((i) => { sizes[i] = bits(3); });
    for (const meta = code(sizes); lengths.length < literals + distances;) {
      const next = symbol(meta);
      if (next < 16) lengths.push(next);
      else if (next === 16) lengths.push(...run(3 + bits(2), lengths[lengths.length - 1]));
      else lengths.push(...run(next === 17 ? 3 + bits(3) : 11 + bits(7), 0));
    }
    return [code(lengths.slice(0, literals)), code(lengths.slice(literals))];
  }

  // Lengths and distances come in groups of symbols, each group with one more extra bit.
  function spread(index, group) {
    const extra = Math.max(0, Math.floor(index / group) - 1);
    return (index - extra * group << extra) + bits(extra);
  }

  function unpackBlock([literals, distances]) {
    for (let next; (next = symbol(literals)) !== 256;) {
      if (next < 256) {
        output[written++] = next;
        continue;
      }
      const end = written + (next === 285 ? 258 : 3 + spread(next - 257, 4));
      if (end > output.length) throw new Error("the download is damaged");
      for (const back = 1 + spread(symbol(distances), 2); written < end; written++) output[written] = output[written - back];
    }
  }

  function copyBlock() {
    position = position + 7 & ~7;
    const length = bits(16), from = position / 8 + 2;
    output.set(input.subarray(from, from + length), written);
    written += length;
    position = 8 * (from + length);
  }

  for (let last = 0; !last;) {
    last = bits(1);
    const kind = bits(2);
    if (kind === 0) copyBlock();
    else unpackBlock(kind === 1 ? fixedCodes() : givenCodes());
  }
  return output;
}
