import { onClick, part } from "./dom";
import type { Game, Status } from "./game";
import { codeOf, copyText, saveFile } from "./handover";
import type { LiveLink } from "./live";

interface Player {
  readonly game: Game;
  readonly status: Status;
  readonly link?: LiveLink;
  refresh(): void;
}

/** The dialog in which a tester hands over the results. */
export class SendSheet {
  private readonly sheet = part("send", HTMLDialogElement);
  private readonly tester = part("tester", HTMLInputElement);
  private readonly field = part("code", HTMLTextAreaElement);
  /** Made before it is asked for, since WebKit lets a page copy only while a tap is being handled. */
  private code: { results: string; text?: string } = { results: "" };

  constructor(private readonly player: Player) {
    onClick("close-send", () => {
      this.sheet.close();
    });
    onClick("save", () => {
      const name = saveFile(player.game.results(), this.tester.value);
      this.tell(`Look for ${name} in your downloads, and send it. If it is not there, copy the text.`);
    });
    onClick("copy", () => void this.copy());
    this.tester.addEventListener("input", () => {
      player.game.with(this.tester.value).setName();
      player.refresh();
      void this.prepare();
    });
  }

  show(): void {
    const { link, status } = this.player;
    this.tester.value = status.tester;
    part("delivery").textContent = !link
      ? "This page sends nothing by itself: give the file or the text to whoever sent you the game."
      : link.isReachable
        ? "This page sends them to the designer's computer as you play."
        : "The designer's computer does not take them now, so please send the file or the text.";
    part("sent").textContent = "";
    void this.prepare();
    this.sheet.showModal();
  }

  private async prepare(): Promise<string> {
    this.field.hidden = true;
    const code: SendSheet["code"] = (this.code = { results: this.player.game.results() });
    return (code.text = await codeOf(code.results));
  }

  private async copy(): Promise<void> {
    this.field.value = this.code.text ?? (await this.prepare());
    this.field.hidden = false;
    const isCopied = await copyText(this.field);
    this.tell(
      isCopied ? "Copied. Paste it into a message." : "Copy all of this text, and paste it into a message.",
    );
  }

  private tell(text: string): void {
    part("sent").textContent = text;
    part("sent").scrollIntoView({ block: "nearest" });
  }
}
