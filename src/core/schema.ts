// JSON Schemas (draft-07), for editors. They are made from the codecs' forms here, so no game carries this code.
import type { Fields, Part, Schema } from './codec.js';

const propertiesOf = (fields: Fields): Schema =>
  Object.fromEntries(Object.entries(fields).map(([key, part]) => [key, schemaOf(part)]));

/** What a codec takes. A codec that does not say gives a schema that takes anything, and names what is wanted. */
function schemaOf({ form, name }: Part): Schema {
  switch (form?.kind) {
    case undefined:
      return { description: name };
    case 'plain':
      return 'pattern' in form.schema ? { description: name, ...form.schema } : form.schema;
    case 'choice':
      return { enum: [...new Set(form.values)] };
    case 'either':
      return { anyOf: form.parts.map(schemaOf) };
    case 'list':
      return {
        type: 'array',
        items: schemaOf(form.item),
        ...(form.fewest > 0 && { minItems: form.fewest }),
        maxItems: form.most,
      };
    case 'record':
      return { type: 'object', additionalProperties: schemaOf(form.item) };
    case 'shape': {
      const required = Object.keys(form.required);
      const properties = propertiesOf({ ...form.required, ...form.optional });
      return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false };
    }
    // With `if`, an editor reports the faults of the member that a value claims to be, and not those of every member.
    case 'union':
      return {
        type: 'object',
        properties: { type: schemaOf(form.type) },
        required: ['type'],
        allOf: [...form.members].map(([type, member]) => ({
          if: { properties: { type: { const: type } }, required: ['type'] },
          then: schemaOf(member),
        })),
      };
  }
}

/** A schema as a file of its own. */
export const schemaDocument = (title: string, codec: Part): Schema => ({
  $schema: 'http://json-schema.org/draft-07/schema#',
  title,
  ...schemaOf(codec),
});
