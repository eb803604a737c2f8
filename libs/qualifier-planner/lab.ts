export const P: any = (globalThis as any).P;
