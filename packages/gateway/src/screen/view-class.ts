import { bareWord } from './text.ts';

export const typeOf = (className: string): string => className.slice(className.lastIndexOf('.') + 1);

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
  readonly isScrollView: boolean;
  readonly isWebView: boolean;
  readonly runsSideways: boolean;
  /** Android's `Spinner`. */
  readonly isDropDown: boolean;
  readonly isProgress: boolean;
  /** It can draw content that has no nodes. */
  readonly isOpaque: boolean;

  constructor(name: string, number: number) {
    this.number = number;
    this.type = typeOf(name);
    this.word = bareWord(this.type);
    this.isField = /EditText$|AutoCompleteTextView$/.test(name);
    this.isSlider = /(?:SeekBar|RatingBar|Slider)$/.test(name);
    this.isAdapter = /(?:RecyclerView|ListView|GridView|ViewPager2?|Gallery)$/.test(name);
    this.isScrollView = name.endsWith('ScrollView');
    this.isWebView = name.endsWith('WebView');
    this.runsSideways = /Horizontal|Pager|Gallery/.test(name);
    this.isDropDown = name.endsWith('Spinner');
    this.isProgress = /Progress(?:Bar|Indicator)$/.test(name);
    this.isOpaque = /(?:WebView|SurfaceView|TextureView)$/.test(name);
  }
}
