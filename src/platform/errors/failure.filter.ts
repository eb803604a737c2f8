import { type ArgumentsHost, Catch, type ExceptionFilter } from '@nestjs/common';
import { sendFailure } from './send-failure.js';

@Catch()
export class FailureFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    const http = host.switchToHttp();
    sendFailure(error, http.getRequest(), http.getResponse());
  }
}
