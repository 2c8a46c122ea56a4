// Strict reading of JSON, for descriptions, requests and saves.
import { refuse } from "./conventions.js";

/** @typedef {Record<string, unknown>} Fields */

const NUMBER = /(?:0|[1-9][0-9]*)((?:\.[0-9]+)?(?:[eE][+-]?[0-9]+)?)/y;

/**
 * JSON.parse rounds 1.0000000000000000001 to a whole number. No field takes a fraction, so each number that
 * is written with one, or with an exponent, is read as a half.
 * @type {(text: string, codes: {json: string, limit: string}, maxDepth?: number) => unknown}
 */
export const parse = (text, codes, maxDepth = 32) => {
  let [marked, copied, depth] = ["", 0, 0];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (char === "[" || char === "{") {
      if (++depth > maxDepth) refuse(codes.limit);
    } else if (char === "]" || char === "}") {
      depth--;
    } else if (char >= "0" && char <= "9") {
      NUMBER.lastIndex = at;
      const [number, fraction] = NUMBER.exec(text) ?? refuse(codes.json);
      if (fraction) [marked, copied] = [`${marked}${text.slice(copied, at)}5e-1`, at + number.length];
      at += number.length - 1;
    }
  }
  try {
    return JSON.parse(marked + text.slice(copied));
  } catch {
    return refuse(codes.json);
  }
};

/** @type {(value: unknown) => value is Fields} */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * A whole number of hundreds of digits is parsed as Infinity, which Number.isInteger would not take.
 * @type {(value: unknown) => value is number}
 */
export const isWhole = (value) => typeof value === "number" && Math.floor(value) === value;

/** @type {<T, D>(value: unknown, read: (value: unknown) => T, missing: D) => T | D} */
export const optional = (value, read, missing) => (value === undefined ? missing : read(value));

/** Reads required values without converting them, and refuses with one document's codes. */
export class Reader {
  /** @param {{missing: string, type: string, range: string, count: string, unknown: string}} codes */
  constructor(codes) {
    this.codes = codes;
  }

  /** A reader with one code for every fault. @param {string} code */
  static refusingAs(code) {
    return new Reader({ missing: code, type: code, range: code, count: code, unknown: code });
  }

  /** @type {(value: unknown) => never} */
  mistyped = (value) => refuse(value === undefined ? this.codes.missing : this.codes.type);

  /** @param {boolean} isInRange */
  check = (isInRange) => isInRange || refuse(this.codes.range);

  /** @param {unknown} value */
  string = (value) => (typeof value === "string" ? value : this.mistyped(value));

  /** @param {unknown} value */
  boolean = (value) => (typeof value === "boolean" ? value : this.mistyped(value));

  /** @param {unknown} value */
  object = (value) => (isObject(value) ? value : this.mistyped(value));

  /** @type {(value: unknown, keys: string[]) => Fields} */
  only = (value, keys) => {
    const fields = this.object(value);
    return Object.keys(fields).every((key) => keys.includes(key)) ? fields : refuse(this.codes.unknown);
  };

  /** @type {(value: unknown, low: number, high: number) => number} */
  whole = (value, low, high) => {
    if (!isWhole(value)) return this.mistyped(value);
    this.check(value >= low && value <= high);
    return value;
  };

  /** @type {(value: unknown, least?: number, most?: number) => unknown[]} */
  list = (value, least = 0, most = Infinity) => {
    if (!Array.isArray(value)) return this.mistyped(value);
    return value.length >= least && value.length <= most ? value : refuse(this.codes.count);
  };

  /** @type {(value: unknown, count: number, low: number, high: number) => number[]} */
  wholes = (value, count, low, high) => this.list(value, count, count).map((n) => this.whole(n, low, high));

  /** @type {(value: unknown, names: string[]) => number} */
  indexIn = (value, names) => {
    const index = names.indexOf(this.string(value));
    this.check(index >= 0);
    return index;
  };
}
