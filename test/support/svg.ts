import { parseXml, XmlElement } from '@rgrove/parse-xml';

const within = (element): XmlElement[] => [
  element,
  ...element.children.filter((child) => child instanceof XmlElement).flatMap(within),
];

/** Every element of some markup, in the order drawn. It throws unless the markup is well-formed XML. */
export const elementsOf = (markup: string) => within(parseXml(`<all>${markup}</all>`).root).slice(1);

export const having = (markup: string, attribute: string) =>
  elementsOf(markup).filter(({ attributes }) => attribute in attributes);

export const valuesOf = (markup: string, attribute: string) =>
  having(markup, attribute).map(({ attributes }) => attributes[attribute]);

export const wordsOf = (markup: string, name = 'text') =>
  elementsOf(markup)
    .filter((element) => element.name === name)
    .map(({ text }) => text);
