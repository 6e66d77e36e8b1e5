import { make, onClick, part } from "./dom";
import type { Lesson } from "./game";

function paragraphOf({ text, hasChanged }: Lesson): HTMLElement {
  return make("p", "", ...(hasChanged ? [make("b", "", "Changed"), " "] : []), text);
}

/** The card with what is new in a level, and the sheet with all of its rules. */
export class Lessons {
  private readonly sheet = part("rules", HTMLDialogElement);

  constructor() {
    onClick("close-card", () => (part("card").hidden = true));
    onClick("open-rules", () => {
      this.sheet.showModal();
      part("all-rules").scrollTop = 0;
    });
    onClick("close-rules", () => {
      this.sheet.close();
    });
  }

  /** `remarks` go under the lessons, in small print. */
  show(lessons: Lesson[], remarks: string[]): void {
    const smallPrint = (): HTMLElement[] => remarks.map((text) => make("p", "small", text));
    part("all-rules").replaceChildren(...lessons.map(paragraphOf), ...smallPrint());
    part("lessons").replaceChildren(
      ...lessons.filter(({ isNews }) => isNews).map(paragraphOf),
      ...smallPrint(),
    );
    part("card").hidden = !part("lessons").hasChildNodes();
    part("lessons").scrollTop = 0;
  }
}
