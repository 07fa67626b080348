import { outlineOf } from './outline.ts';
import { type Element, isMeaningful, type Screen } from './screen.ts';
import { type Bounds, Flag, type UiNode } from './snapshot.ts';

/** Members that are empty or false are left out. */
export interface JsonElement
  extends Partial<Record<keyof typeof STATES | 'editable' | 'disabled' | 'offscreen', true>> {
  id: number;
  bounds: Bounds;
  class: string;
  package: string;
  /** The id of the nearest listed element round it. */
  parent?: number;
  text?: string;
  description?: string;
  hint?: string;
  tooltip?: string;
  resource_id?: string;
  state?: string;
  error?: string;
  range?: UiNode['range'];
}

const STATES = {
  clickable: Flag.clickable,
  long_clickable: Flag.longClickable,
  checkable: Flag.checkable,
  checked: Flag.checked,
  selected: Flag.selected,
  focused: Flag.focused,
  scrollable: Flag.scrollable,
  password: Flag.password,
};

export interface JsonScreen {
  width: number;
  height: number;
  elements: JsonElement[];
  /** The app was too slow or too large to be read in full. */
  incomplete?: true;
}

/** Every element that the compact or the flat text can show, uncut. */
export function renderJson(screen: Screen): JsonScreen {
  const lined = new Set(outlineOf(screen).lines.map(({ element }) => element));
  const elements: JsonElement[] = [];
  const nearest: (number | undefined)[] = [];
  for (const element of screen.elements) {
    const parent = element.parent && nearest[element.parent.index];
    const listed = lined.has(element) || isMeaningful(element);
    if (listed) elements.push(elementJson(element, parent));
    nearest.push(listed ? element.id : parent);
  }
  return {
    width: screen.width,
    height: screen.height,
    elements,
    ...(screen.snapshot.incomplete && { incomplete: true }),
  };
}

const STATE_FLAGS = Object.entries(STATES) as [keyof typeof STATES, number][];

export function elementJson(element: Element, parent?: number): JsonElement {
  const { id, bounds, node, window, value, hint } = element;
  const json: JsonElement = { id, bounds, class: node.className, package: window.packageName };
  if (parent) json.parent = parent;
  if (value) json.text = value;
  if (node.description) json.description = node.description;
  if (hint) json.hint = hint;
  if (node.tooltip) json.tooltip = node.tooltip;
  if (node.resourceId) json.resource_id = node.resourceId;
  if (node.state) json.state = node.state;
  if (node.error) json.error = node.error;
  if (node.range) json.range = node.range;
  for (const [name, flag] of STATE_FLAGS) if (element.has(flag)) json[name] = true;
  if (element.isField) json.editable = true;
  if (!element.has(Flag.enabled)) json.disabled = true;
  if (!element.onScreen) json.offscreen = true;
  return json;
}
