import { readFile } from 'node:fs/promises';
import { Controller, Get, Headers, NotFoundException, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { Public } from '../access/access-rule.js';
import { packagePath } from '../config/package-files.js';
import { isForPrograms, isSitePage } from '../http/module-urls.js';
import { PAGE_HEADERS } from './page-headers.js';

const BUILT_FILE = /^[\w-]+\.\w+$/;

@ApiExcludeController()
@Controller()
@Public()
export class SiteController {
  /** A built file's name holds a hash of its content, so it never changes. */
  @Get('assets/:file')
  sendAsset(@Param('file') file: string, @Res() reply: FastifyReply): void {
    if (!BUILT_FILE.test(file)) throw new NotFoundException();
    void reply.sendFile(`assets/${file}`, { maxAge: '1y', immutable: true });
  }

  /**
   * Every page is the same document. A browser that asks for an unknown path gets it with a 404, and a program gets
   * JSON.
   */
  @Get('*')
  async sendPage(
    @Param('*') path: string,
    @Headers('accept') accept: string | undefined,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const isPage = isSitePage(`/${path}`);
    if (!isPage && (isForPrograms(`/${path}`) || !accept?.includes('text/html')))
      throw new NotFoundException();
    const page = await readFile(packagePath('dist/web/index.html')).catch(() => {
      throw new NotFoundException();
    });
    void reply
      .status(isPage ? 200 : 404)
      .headers(PAGE_HEADERS)
      .send(page);
  }
}
