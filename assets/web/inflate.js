// gunzip unpacks a gzip file with a bare header (RFC 1951 and 1952), for
// browsers that can run the game but have no DecompressionStream.
"use strict";
function gunzip(input) {
  const headerBytes = 10;
  const longestCode = 15;

  // The file ends with its unpacked size, in four bytes with the lowest first.
  const output = new Uint8Array(new DataView(input.buffer).getUint32(input.length - 4, true));
  let bitsRead = headerBytes * 8;
  let written = 0;

  // readBits reads a number of up to 16 bits, with the lowest first.
  function readBits(count) {
    const at = bitsRead >> 3;
    if (at >= input.length) throw new Error("the download is cut short");
    const threeBytes = input[at] | (input[at + 1] << 8) | (input[at + 2] << 16);
    const value = threeBytes >> (bitsRead & 7);
    bitsRead += count;
    return value & ((1 << count) - 1);
  }

  // makeCode makes a Huffman code from the length of each symbol's code word. It is enough
  // to know how many words have each length, and the symbols in the order of their words.
  function makeCode(lengths) {
    const counts = new Uint16Array(longestCode + 1);
    const symbols = [];
    for (let length = 1; length <= longestCode; length++) {
      lengths.forEach((ownLength, symbol) => {
        if (ownLength === length) {
          counts[length]++;
          symbols.push(symbol);
        }
      });
    }
    return {counts, symbols};
  }

  // readSymbol takes a bit at a time, until the bits so far are a word of the code.
  function readSymbol({counts, symbols}) {
    // rank is the place of those bits among the words of their length.
    let rank = 0;
    let shorterWords = 0;
    for (let length = 1; length <= longestCode; length++) {
      const bit = (input[bitsRead >> 3] >> (bitsRead & 7)) & 1;
      bitsRead++;
      rank = (rank << 1) | bit;
      if (rank < counts[length]) return symbols[shorterWords + rank];
      rank -= counts[length];
      shorterWords += counts[length];
    }
    throw new Error("the download is damaged");
  }

  const repeat = (count, value) => new Array(count).fill(value);

  // A block has two codes: one for bytes and the lengths of copies, and one for how far back a copy starts.
  function fixedCodes() {
    const literalLengths = [].concat(repeat(144, 8), repeat(112, 9), repeat(24, 7), repeat(8, 8));
    return {literals: makeCode(literalLengths), distances: makeCode(repeat(30, 5))};
  }

  // A block's own codes are written in a third code, whose lengths come in this order.
  function readCodeOfLengths() {
    const order = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
    const count = readBits(4) + 4;
    const lengths = repeat(order.length, 0);
    for (const symbol of order.slice(0, count)) lengths[symbol] = readBits(3);
    return makeCode(lengths);
  }

  function readOwnCodes() {
    // Symbols below these are lengths themselves.
    const repeatLast = 16;
    const fewZeros = 17;
    const manyZeros = 18;
    const literalCount = readBits(5) + 257;
    const distanceCount = readBits(5) + 1;
    const codeOfLengths = readCodeOfLengths();
    const lengths = [];
    while (lengths.length < literalCount + distanceCount) {
      const symbol = readSymbol(codeOfLengths);
      if (symbol === repeatLast) lengths.push(...repeat(3 + readBits(2), lengths[lengths.length - 1]));
      else if (symbol === fewZeros) lengths.push(...repeat(3 + readBits(3), 0));
      else if (symbol === manyZeros) lengths.push(...repeat(11 + readBits(7), 0));
      else lengths.push(symbol);
    }
    return {literals: makeCode(lengths.slice(0, literalCount)), distances: makeCode(lengths.slice(literalCount))};
  }

  // readAmount finishes a length or a distance whose symbol is known. The symbols come in groups.
  // The first two groups stand for themselves, and each later one takes one more extra bit.
  function readAmount(symbol, groupSize) {
    const extraBits = Math.max(0, Math.floor(symbol / groupSize) - 1);
    const base = (symbol - extraBits * groupSize) << extraBits;
    return base + readBits(extraBits);
  }

  // Literal symbols below endOfBlock are bytes, and those above it start a copy of earlier output.
  const endOfBlock = 256;

  function readCopyLength(symbol) {
    const shortest = 3;
    const longest = 258;
    const symbolOfLongest = 285;
    if (symbol === symbolOfLongest) return longest;
    return shortest + readAmount(symbol - (endOfBlock + 1), 4);
  }

  // A copy may overlap what it writes, so it goes a byte at a time.
  function copyEarlier(length, distance) {
    const end = written + length;
    if (end > output.length) throw new Error("the download is damaged");
    for (; written < end; written++) output[written] = output[written - distance];
  }

  function unpackBlock({literals, distances}) {
    for (let symbol = readSymbol(literals); symbol !== endOfBlock; symbol = readSymbol(literals)) {
      if (symbol < endOfBlock) {
        output[written] = symbol;
        written++;
      } else {
        const length = readCopyLength(symbol);
        const distance = 1 + readAmount(readSymbol(distances), 2);
        copyEarlier(length, distance);
      }
    }
  }

  // A stored block starts at a whole byte, with its length and then a check of that length.
  function copyStoredBlock() {
    const checkBytes = 2;
    bitsRead = Math.ceil(bitsRead / 8) * 8;
    const length = readBits(16);
    const from = bitsRead / 8 + checkBytes;
    output.set(input.subarray(from, from + length), written);
    written += length;
    bitsRead = 8 * (from + length);
  }

  const stored = 0;
  const withFixedCodes = 1;
  let isLastBlock = false;
  while (!isLastBlock) {
    isLastBlock = readBits(1) === 1;
    const kind = readBits(2);
    if (kind === stored) copyStoredBlock();
    else if (kind === withFixedCodes) unpackBlock(fixedCodes());
    else unpackBlock(readOwnCodes());
  }
  return output;
}
