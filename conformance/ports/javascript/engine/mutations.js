// spec/mutations.md
import { crc32 } from "node:zlib";
import { refuse } from "./conventions.js";
import { stateNamed } from "./states.js";

/** @import { Egg } from "./egg.js" */
/** @import { Fields, Reader } from "./json.js" */
/** @import { Changes } from "./stage.js" */
/** @typedef {{kind: string, address: string, positions: number[][], tick: bigint}} Mutation */

export const MAX_MUTATIONS = 20000;
const KINDS = ["discovered", "destroyed", "placed", "terrain"];
const ADDRESSES = [
  ["scene:home", "scene:workspot", "scene:target", "scene:floor"],
  ["scene:workspot", "scene:target"],
  ["scene:home", "scene:workspot", "scene:target"],
  ["scene:floor"],
];

/**
 * The name in `space:name`, or "" for an address in another space.
 * @type {(space: string, address: string) => string}
 */
export const nameIn = (space, address) =>
  address.startsWith(`${space}:`) ? address.slice(space.length + 1) : "";

/** @type {(read: Reader, fields: Fields, tick: bigint) => Mutation} */
export const readMutation = (read, fields, tick) => {
  const number = read.indexIn(fields.kind, KINDS);
  const [kind, address, data] = [KINDS[number], read.string(fields.address), fields.data];
  const isNamed = nameIn("anim", address) !== "" || stateNamed(nameIn("state", address)) !== undefined;
  read.check(ADDRESSES[number].includes(address) || (kind === "discovered" && isNamed));
  /** @type {unknown[]} */
  let positions = [];
  if (kind === "placed") positions = [data];
  else if (kind === "terrain") positions = read.list(data, 3, 256);
  else if (data !== undefined && data !== null) read.mistyped(data);
  return {
    kind,
    address,
    positions: positions.map((position) => read.wholes(position, 2, -1024, 1024)),
    tick,
  };
};

/** @type {(egg: Egg, address: string) => boolean} */
export const hasAddress = (egg, address) => {
  if (address.startsWith("anim:")) return egg.named.has(nameIn("anim", address));
  return address !== "scene:target" || Boolean(egg.scene?.target);
};

/** @param {Mutation} mutation */
const recordOf = ({ kind, address, positions, tick }) => {
  const length = Buffer.byteLength(address);
  const record = Buffer.alloc(15 + length + 4 * positions.length);
  record.writeBigUInt64LE(tick);
  record.writeUInt8(KINDS.indexOf(kind), 8);
  record.writeUInt32LE(length, 9);
  record.write(address, 13);
  let at = record.writeUInt16LE(positions.length, 13 + length);
  for (const coordinate of positions.flat()) at = record.writeInt16LE(coordinate, at);
  return record;
};

export class Mutations {
  /** @type {Mutation[]} */
  list = [];
  /** @type {Changes} */
  changes = new Map();
  bytes = 0;
  crc32 = 0;

  /** @param {Egg} egg @param {Mutation} mutation @param {{address: string, limit: string}} codes */
  add(egg, mutation, codes) {
    if (!hasAddress(egg, mutation.address)) refuse(codes.address);
    const record = recordOf(mutation);
    if (this.list.length >= MAX_MUTATIONS || this.bytes + record.length > 2 ** 20) refuse(codes.limit);
    this.list.push(mutation);
    this.bytes += record.length;
    this.crc32 = crc32(record, this.crc32);
    if (mutation.kind !== "discovered") this.changes.set(mutation.address, mutation.positions);
  }
}
