import { bareWord } from './text.ts';

/** What a class's name says of its views. A screen has few classes, so this is worked out once for each. */
export class ViewClass {
  /** Tells it from the other classes of its screen. */
  readonly number: number;
  /** The name without its package. */
  readonly type: string;
  /** The same, safe to print without quotes. */
  readonly word: string;
  readonly isField: boolean;
  readonly isSlider: boolean;
  /** Its children are an adapter's items. */
  readonly isAdapter: boolean;

  constructor(name: string, number: number) {
    this.number = number;
    this.type = name.slice(name.lastIndexOf('.') + 1);
    this.word = bareWord(this.type);
    this.isField = /EditText$|AutoCompleteTextView$/.test(name);
    this.isSlider = /(?:SeekBar|RatingBar|Slider)$/.test(name);
    this.isAdapter = /(?:RecyclerView|ListView|GridView|ViewPager2?|Gallery)$/.test(name);
  }
}
