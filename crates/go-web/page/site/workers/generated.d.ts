// What `go-packer` adds: the head of `service.js`, and the glue of the modules in `go-site`.

declare const RELEASE: { version: string; digests: Record<string, string> };
declare const FILES: string[];
declare const INDEX: string;

type Begin = (options: { module_or_path: WebAssembly.Module }) => Promise<unknown>;

declare module "*/evaluator-glue.js" {
  const begin: Begin;
  export default begin;
  export class Evaluator {
    constructor(weights: Uint8Array);
    evaluate(batch: Uint8Array): Uint8Array;
  }
}

declare module "*/painter-glue.js" {
  const begin: Begin;
  export default begin;
  export function paint(name: string, recording: Uint8Array, node: number, language: string, messages: string): Uint8Array;
}

declare module "*/controller-glue.js" {
  const begin: Begin;
  export default begin;
  export class Packet {
    constructor(name: string, bytes?: Uint8Array, number?: number);
    name: string;
    bytes: Uint8Array<ArrayBuffer> | undefined;
    number: number | undefined;
    free(): void;
  }
  export class Controller {
    constructor(url: string, workers: number, utcOffset: number, files: Packet[]);
    follow(files: Packet[]): boolean;
    take(request: string): void;
    open(files: Packet[]): void;
    poll(): Packet[];
    patience(): number | undefined;
    changes(): string | undefined;
    parcel(): Packet | undefined;
    missing_file(isBoundForCourse: boolean): string | undefined;
    supply(name: string, text: string): void;
    think(): boolean;
    batch(): Packet | undefined;
    answer(number: number, evaluations: Uint8Array | undefined): void;
  }
}
