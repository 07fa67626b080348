import type { Element } from './screen.ts';

export interface Stacking {
  above: boolean;
  /** Android gave the drawing order. Otherwise this is the order of the tree, which mostly agrees. */
  sure: boolean;
}

/** Tells how other elements of its window, ancestors apart, are stacked against this one. */
export function stackingAround(element: Element): (other: Element) => Stacking {
  /** Its ancestors and itself, by depth. */
  const ours: Element[] = [];
  for (let step: Element | undefined = element; step; step = step.parent) ours.push(step);
  ours.reverse();
  const branches = new Map<Element, Element>();
  return (other) => {
    if (element.contains(other)) return { above: true, sure: true };
    // What counts is the order of the two siblings where the ancestries part.
    const path: Element[] = [];
    let theirs = other;
    for (; theirs.parent && !theirs.parent.contains(element); theirs = branches.get(theirs) ?? theirs.parent)
      path.push(theirs);
    for (const step of path) branches.set(step, theirs);
    const mine = ours[theirs.depth] as Element;
    const [a, b] = [mine.node.drawingOrder, theirs.node.drawingOrder];
    return a && b && a !== b ? { above: b > a, sure: true } : { above: theirs.index > mine.index, sure: false };
  };
}
