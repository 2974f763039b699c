/** What one language's URL parser made of a string. An absent part is the empty string. */
export type Parsed =
  | { ok: false; error: string }
  | {
      ok: true;
      scheme: string;
      /** Without the port. */
      host: string;
      port: string;
      path: string;
      query: string;
      fragment: string;
      user: string;
      /** Python parses a bad port without complaint, and raises this only when `.port` is read. */
      portError?: string;
      /** Fields that only this parser has, by their own names. */
      own?: Record<string, string>;
    };
