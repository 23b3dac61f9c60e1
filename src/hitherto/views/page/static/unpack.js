// Unpacks a long story's reel in place. It is raw LZMA, with the settings in `timed_rows.py`: a story repeats
// itself over distances that gzip, which is all that every browser offers, cannot see.
const LITERAL_CONTEXT_BITS = 3;
const STATES = 12;
const STATES_OF_LITERALS = 7;
const SHORTEST_MATCH = 2;

/** Each is the chance, in 2,048ths, that the next bit in its context is 0. */
const chances = (count) => new Uint16Array(count).fill(1024);

class RangeDecoder {
  #bytes;
  #at = 1;
  // Unsigned, in a typed array so that the engine keeps them as whole numbers: the range, and the code.
  #registers = new Uint32Array([0xffffffff, 0]);

  constructor(bytes) {
    this.#bytes = bytes;
    while (this.#at < 5) this.#registers[1] = (this.#registers[1] << 8) | bytes.charCodeAt(this.#at++);
  }

  #refill() {
    const registers = this.#registers;
    if (registers[0] >= 1 << 24) return;
    registers[0] <<= 8;
    registers[1] = (registers[1] << 8) | this.#bytes.charCodeAt(this.#at++);
  }

  bit(table, context) {
    const registers = this.#registers;
    const bound = (registers[0] >>> 11) * table[context];
    const bit = registers[1] < bound ? 0 : 1;
    registers[0] = bit ? registers[0] - bound : bound;
    registers[1] -= bit * bound;
    table[context] += bit ? -(table[context] >> 5) : (2048 - table[context]) >> 5;
    this.#refill();
    return bit;
  }

  evenBits(count) {
    const registers = this.#registers;
    let number = 0;
    while (count--) {
      registers[0] >>>= 1;
      const bit = registers[1] < registers[0] ? 0 : 1;
      registers[1] -= bit * registers[0];
      number = number * 2 + bit;
      this.#refill();
    }
    return number;
  }

  highFirst(table, start, count) {
    let node = 1;
    for (let done = 0; done < count; done++) node = node * 2 + this.bit(table, start + node);
    return node - (1 << count);
  }

  lowFirst(table, start, count) {
    let [node, number] = [1, 0];
    for (let done = 0; done < count; done++) {
      const bit = this.bit(table, start + node);
      node = node * 2 + bit;
      number |= bit << done;
    }
    return number;
  }
}

function unpacked(packed, size) {
  const source = new RangeDecoder(packed);
  const bytes = new Uint8Array(size);
  const [isMatch, isRepeat, isOlder, isLong, isThird, isFourth] = Array.from({ length: 6 }, () => chances(STATES));
  const [newLengths, repeatLengths] = [chances(280), chances(280)];
  const [literals, slots, nearBits, farBits] = [chances(768 << LITERAL_CONTEXT_BITS), chances(256), chances(128), chances(16)];
  const distances = [1, 1, 1, 1];
  let [at, state] = [0, 0];

  function literal() {
    const start = 768 * ((at ? bytes[at - 1] : 0) >> (8 - LITERAL_CONTEXT_BITS));
    // Straight after a match, the byte that would have continued it is a context, for as long as the bits agree.
    let isAgreeing = state >= STATES_OF_LITERALS;
    const expected = isAgreeing ? bytes[at - distances[0]] : 0;
    let node = 1;
    for (let place = 7; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      const bit = source.bit(literals, start + node + (isAgreeing ? 256 * (1 + guess) : 0));
      isAgreeing &&= bit === guess;
      node = node * 2 + bit;
    }
    return node - 256;
  }

  function length(table) {
    if (!source.bit(table, 0)) return SHORTEST_MATCH + source.highFirst(table, 8, 3);
    if (!source.bit(table, 1)) return SHORTEST_MATCH + 8 + source.highFirst(table, 16, 3);
    return SHORTEST_MATCH + 16 + source.highFirst(table, 24, 8);
  }

  function distance(count) {
    const slot = source.highFirst(slots, 64 * Math.min(count - SHORTEST_MATCH, 3), 6);
    if (slot < 4) return slot + 1;
    const bits = (slot >> 1) - 1;
    const least = (2 | (slot & 1)) << bits;
    if (slot < 14) return least + source.lowFirst(nearBits, least - slot, bits) + 1;
    return least + source.evenBits(bits - 4) * 16 + source.lowFirst(farBits, 0, 4) + 1;
  }

  /** Puts its distance first among the recent ones, and gives its length. */
  function match() {
    const followsLiteral = state < STATES_OF_LITERALS;
    if (!source.bit(isRepeat, state)) {
      const count = length(newLengths);
      distances.pop();
      distances.unshift(distance(count));
      state = followsLiteral ? 7 : 10;
      return count;
    }
    if (source.bit(isOlder, state)) {
      const which = source.bit(isThird, state) ? 2 + source.bit(isFourth, state) : 1;
      distances.unshift(...distances.splice(which, 1));
    } else if (!source.bit(isLong, state)) {
      state = followsLiteral ? 9 : 11;
      return 1;
    }
    state = followsLiteral ? 8 : 11;
    return length(repeatLengths);
  }

  while (at < size) {
    if (source.bit(isMatch, state)) {
      for (const end = at + match(); at < end; at++) bytes[at] = bytes[at - distances[0]];
    } else {
      bytes[at] = literal();
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
    }
  }
  return new TextDecoder().decode(bytes);
}

const reel = document.querySelector('.reel script[type="application/x-lzma"]');
if (reel) Object.assign(reel, { type: "application/json", textContent: unpacked(atob(reel.textContent), Number(reel.dataset.bytes)) });
