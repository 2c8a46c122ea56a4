// Runs an image on an RP2040 and serves its semihosting calls: node rp2040.js IMAGE [JOB]
//
// rp2040js counts a Cortex-M0+'s cycles, with every read of flash taken as a hit in its cache.

import { readFileSync, writeFileSync } from "node:fs";

import { RP2040 } from "rp2040js";

// Importing node:process would make standard output non-blocking, and a full pipe an error.
const { process } = globalThis;

const FLASH = 0x1000_0000;
const BULK = 0x1010_0000;
const LOADABLE = 1;
const STDOUT = 1;
const APPLICATION_EXIT = 0x2_0026;

const chip = new RP2040();
const { core } = chip;

/** @param {Buffer} elf */
function load(elf) {
  for (let index = 0; index < elf.readUInt16LE(44); index++) {
    const header = elf.readUInt32LE(28) + index * elf.readUInt16LE(42);
    const [type, offset, , address, size] = [0, 4, 8, 12, 16].map((at) =>
      elf.readUInt32LE(header + at),
    );
    if (type === LOADABLE && size > 0) {
      chip.flash.set(elf.subarray(offset, offset + size), address - FLASH);
    }
  }
}

/** Carries out the call in r0, whose arguments r1 points to, and gives its result. */
function serve() {
  const [call, block] = core.registers;
  const argument = (/** @type {number} */ index) =>
    chip.readUint32(block + 4 * index);
  switch (call) {
    case 0x01: // SYS_OPEN, of the console
      return STDOUT;
    case 0x02: // SYS_CLOSE
      return 0;
    case 0x05: {
      // SYS_WRITE
      const [start, length] = [argument(1), argument(2)];
      const bytes = Uint8Array.from({ length }, (_, at) =>
        chip.readUint8(start + at),
      );
      writeFileSync(STDOUT, bytes);
      return 0;
    }
    case 0x20: // SYS_EXIT_EXTENDED
      return process.exit(argument(0) === APPLICATION_EXIT ? argument(1) : 1);
    case 0x30: // SYS_ELAPSED
      chip.writeUint32(block, core.cycles % 2 ** 32);
      chip.writeUint32(block + 4, Math.floor(core.cycles / 2 ** 32));
      return 0;
    default:
      throw new Error(`semihosting call ${call} is not served`);
  }
}

const [image, job] = process.argv.slice(2);
load(readFileSync(image));
if (job) chip.flash.set(readFileSync(job), BULK - FLASH);
chip.onBreak = () => {
  core.registers[0] = serve();
};
// The chip would fault on what the emulator only warns of, such as an address with nothing at it.
/** @type {(part: string, message: string) => void} */
chip.logger.warn = (part, message) => {
  throw new Error(`${part}: ${message}`);
};
core.VTOR = FLASH;
core.reset();
for (;;) core.executeInstruction();
