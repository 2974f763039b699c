import type { Engine } from '../engines/engine';
import { errandFor } from './answers';
import { Job, paintPause } from './job';
import { Pace, type Task } from './pace';
import type { MatchRequest, News, Question, Questions, Response, Topic } from './protocol';
import { Run } from './run';
import { TextCopy } from './text-copy';

/** The worker's side of the protocol. `later` must let waiting requests in before it calls back. */
export function createSession(
  engine: Engine,
  post: (response: Response) => void,
  later: (work: () => void, delay: number) => void,
): (request: MatchRequest) => void {
  let text = new TextCopy('');
  let pieces: string[] = [];
  let job: Job | null = null;
  let lastTicket = 0;

  /** Only the latest call counts, so a request ends a pause. */
  function schedule(delay = 0) {
    const ticket = ++lastTicket;
    later(() => {
      const pause = ticket === lastTicket ? (job?.work() ?? null) : null;
      if (pause !== null) schedule(pause);
    }, delay);
  }

  function* reply(id: number, task: Task<Questions[Topic]['answer']>): Task {
    try {
      post({ type: 'answer', id, answer: yield* task });
    } catch (error) {
      post({ type: 'failed', id, message: error instanceof Error ? error.message : String(error) });
    }
  }

  async function answer(asked: Job, id: number, question: Question) {
    const { task, needsComplete } = await errandFor(asked.run, question);
    asked.addErrand(reply(id, task), needsComplete);
    schedule();
  }

  return (request) => {
    switch (request.type) {
      case 'text':
        job = null;
        pieces.push(request.piece);
        if (request.isLast) [text, pieces] = [TextCopy.of(pieces), []];
        return;
      case 'edit':
        job = null;
        for (const edit of request.edits) text.apply(edit);
        return;
      case 'run': {
        const tell = (news: News) => post({ type: 'news', run: request.run, news });
        job = new Job(
          new Run(
            engine,
            text,
            request.query,
            new Pace(request.stops, post, request.stall),
            request.deadline,
          ),
          request.focus,
          tell,
        );
        return schedule();
      }
      case 'focus':
        job?.look(request.focus);
        return schedule();
      case 'make-way':
        return schedule(paintPause);
      case 'ask':
        if (!job) return;
        answer(job, request.id, request.question).catch((error) =>
          post({ type: 'failed', id: request.id, message: String(error) }),
        );
    }
  };
}
