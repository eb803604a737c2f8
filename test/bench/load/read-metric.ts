/** One unlabelled figure from a process's /metrics. */
export async function readMetric({ url, env }, name) {
  const response = await fetch(`${url}/metrics`, { headers: { authorization: `Bearer ${env.ADMIN_TOKEN}` } });
  return Number(new RegExp(`^${name} (.*)$`, 'm').exec(await response.text())[1]);
}

export const residentMegabytes = async (arenaProcess) =>
  (await readMetric(arenaProcess, 'process_resident_memory_bytes')) / 1e6;
