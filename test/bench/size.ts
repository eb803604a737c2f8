/** `BENCH_SIZE=0.1` tries a suite at a tenth of its size. Its figures then mean little. */
const SIZE = Number(process.env.BENCH_SIZE ?? 1);

export const sized = (amount) => Math.ceil(amount * SIZE);
