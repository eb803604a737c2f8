/** The system calls that the filter names, and the kernel's code for each processor's calling convention. */
const ARCHITECTURES: Partial<
  Record<string, { code: number; clone: number; refused: number[]; ignored: number[] }>
> = {
  x64: {
    code: 0xc000003e,
    clone: 56,
    // fork, vfork, socket, shmget, semget, msgget, mq_open, memfd_create, unshare, setns, ptrace, add_key, request_key,
    // keyctl, bpf, perf_event_open, userfaultfd, prctl
    refused: [57, 58, 41, 29, 64, 68, 240, 319, 272, 308, 101, 248, 249, 250, 321, 298, 323, 157],
    // chmod, fchmod, fchmodat, setxattr, lsetxattr, fsetxattr
    ignored: [90, 91, 268, 188, 189, 190],
  },
  arm64: {
    code: 0xc00000b7,
    clone: 220,
    // The same, without fork and vfork, which it lacks.
    refused: [198, 194, 190, 186, 180, 279, 97, 268, 117, 217, 218, 219, 280, 241, 282, 167],
    ignored: [52, 53, 5, 6, 7],
  },
};

/** These are numbered alike on every processor: io_uring_setup and memfd_secret. */
const REFUSED_EVERYWHERE = [425, 447];
/** fchmodat2 and setxattrat. */
const IGNORED_EVERYWHERE = [452, 463];
const CLONE3 = 435;
/** From here up are the calls of x86's other convention, x32. */
const FOREIGN_CALLS = 0x40000000;
const CLONE_THREAD = 0x10000;

const [LOAD, JUMP_IF_EQUAL, JUMP_IF_AT_LEAST, JUMP_IF_BITS, RETURN] = [0x20, 0x15, 0x35, 0x45, 0x06];
const [CALL_NUMBER, CONVENTION, FIRST_ARGUMENT] = [0, 4, 16];
const [ALLOW, DO_NOTHING, NOT_PERMITTED, NOT_IMPLEMENTED] = [0x7fff0000, 0x50000, 0x50001, 0x50026];

/** The two jumps count the instructions to skip, if the test holds and if it does not. */
type Instruction = readonly [operation: number, ifSo: number, ifNot: number, value: number];

const give = (verdict: number): Instruction => [RETURN, 0, 0, verdict];
const when = (test: number, value: number, verdict: number): Instruction[] => [
  [test, 0, 1, value],
  give(verdict),
];

/**
 * A filter for bubblewrap's `--seccomp`, as classic BPF. It allows threads and refuses new processes, sockets, and
 * the kinds of memory that lie outside an address space. So one process's limits and processor time are the player's.
 */
export function seccompFilter(): Buffer | undefined {
  const architecture = ARCHITECTURES[process.arch];
  if (!architecture) return undefined;
  const program: Instruction[] = [
    [LOAD, 0, 0, CONVENTION],
    [JUMP_IF_EQUAL, 1, 0, architecture.code],
    give(NOT_IMPLEMENTED),
    [LOAD, 0, 0, CALL_NUMBER],
    ...when(JUMP_IF_AT_LEAST, FOREIGN_CALLS, NOT_IMPLEMENTED),
    // A filter cannot read clone3's flags. The C library then falls back on clone.
    ...when(JUMP_IF_EQUAL, CLONE3, NOT_IMPLEMENTED),
    ...[...architecture.refused, ...REFUSED_EVERYWHERE].flatMap((call) =>
      when(JUMP_IF_EQUAL, call, NOT_PERMITTED),
    ),
    // Under an arena that runs as root, the player owns the host's /dev/null, and could otherwise change its rights.
    ...[...architecture.ignored, ...IGNORED_EVERYWHERE].flatMap((call) =>
      when(JUMP_IF_EQUAL, call, DO_NOTHING),
    ),
    [JUMP_IF_EQUAL, 1, 0, architecture.clone],
    give(ALLOW),
    [LOAD, 0, 0, FIRST_ARGUMENT],
    ...when(JUMP_IF_BITS, CLONE_THREAD, ALLOW),
    give(NOT_PERMITTED),
  ];
  const bytes = Buffer.alloc(8 * program.length);
  program.forEach(([operation, ifSo, ifNot, value], index) => {
    bytes.writeUInt16LE(operation, 8 * index);
    bytes.set([ifSo, ifNot], 8 * index + 2);
    bytes.writeUInt32LE(value, 8 * index + 4);
  });
  return bytes;
}
