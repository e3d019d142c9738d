// What the scripts use of the WebAssembly, so that they can be checked without building it.
// `agree.ts` checks this file against the real bindings.

export default function init(source: { module_or_path: WebAssembly.Module }): Promise<unknown>;
export function initSync(source: { module: WebAssembly.Module }): unknown;
export function controlLetters(): string;
export function mostBytesToRead(): number;
export function serve(request: Uint8Array): Uint8Array;

export class Game {
  private constructor();
  static start(canvas: HTMLCanvasElement, address: string, canCopyPictures: boolean, hasGraphicsCard: boolean, isTouched: boolean): Promise<Game>;
  goBack(): void;
  openFile(name: string, content: Uint8Array): void;
  openLink(address: string): boolean;
  paste(text: string): void;
  pause(): void;
  press(id: string): void;
  save(): boolean;
  setStorageKept(): void;
  setSystemReducesMotion(isReduced: boolean): void;
  stop(): void;
}

export class Ticket {
  private constructor();
  finish(reply: Uint8Array): void;
  free(): void;
  isCancelled(): boolean;
  report(permille: number): void;
}
