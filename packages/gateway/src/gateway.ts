import { Timeline } from './actions/timeline.ts';
import { Work } from './actions/work.ts';
import { Capabilities } from './capabilities.ts';
import { moduleFolder } from './home.ts';
import { OcrReader } from './ocr/reader.ts';
import { Companions } from './owner/companions.ts';
import { Harness } from './owner/harness.ts';
import { Questions } from './owner/questions.ts';
import { AdbServer } from './phone/adb/adb-server.ts';
import { thisPhone } from './phone/local/this-phone.ts';
import { Phones } from './phone/phones.ts';
import type { Settings } from './settings.ts';
import { Switches } from './switches.ts';
import { Token } from './token.ts';

/** The state that every surface shares. Making one touches no phone and opens no port. */
export class Gateway {
  readonly settings: Settings;
  readonly token: Token;
  readonly capabilities: Capabilities;
  readonly timeline = new Timeline();
  readonly switches: Switches;
  readonly phones: Phones;
  readonly work: Work;
  readonly ocr: OcrReader;
  readonly questions = new Questions();
  readonly companions: Companions;
  readonly harness: Harness;
  /** Set while this process serves. */
  serving: { origin: string; quit(): Promise<void> } | undefined;

  constructor(settings: Settings) {
    this.settings = settings;
    this.token = new Token(settings.home);
    this.capabilities = new Capabilities(this.token);
    this.switches = new Switches(settings.home);
    this.phones = new Phones(
      moduleFolder ? thisPhone(settings.dexFile) : new AdbServer(settings.dexFile),
      settings.timeouts,
    );
    this.ocr = new OcrReader(settings.home, import.meta.dirname);
    this.work = new Work(this.phones);
    this.companions = new Companions(this);
    this.harness = new Harness(settings.home);
  }
}
