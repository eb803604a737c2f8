import type { AnyNode, Program } from 'acorn';
import { nodesOf } from './parse-module.js';

/**
 * `decide` may be a named export, a default export of that name, a member of a default object, or a CommonJS export.
 */
export function exportsDecide(program: Program): boolean {
  return exportsAsModule(program) || nodesOf(program).some(assignsDecide);
}

function assignsDecide(node: AnyNode): boolean {
  if (node.type !== 'AssignmentExpression' || node.left.type !== 'MemberExpression') return false;
  const { object, property } = node.left;
  if (isExports(node.left)) return namesDecide(node.right);
  return isNamed(property, 'decide') && isExports(object);
}

const isExports = (node: AnyNode) =>
  isNamed(node, 'exports') ||
  (node.type === 'MemberExpression' && isNamed(node.object, 'module') && isNamed(node.property, 'exports'));

function exportsAsModule(program: Program): boolean {
  return program.body.some((statement) => {
    if (statement.type === 'ExportDefaultDeclaration') return namesDecide(statement.declaration);
    if (statement.type !== 'ExportNamedDeclaration') return false;
    const { declaration, specifiers } = statement;
    if (declaration) return namesDecide(declaration);
    return specifiers.some(
      ({ local, exported }) => namesDecide(exported) || (isNamed(exported, 'default') && namesDecide(local)),
    );
  });
}

function namesDecide(node: AnyNode | null | undefined): boolean {
  switch (node?.type) {
    case 'FunctionDeclaration':
    case 'FunctionExpression':
    case 'VariableDeclarator':
      return namesDecide(node.id);
    case 'VariableDeclaration':
      return node.declarations.some(namesDecide);
    case 'ObjectExpression':
      return node.properties.some((property) => property.type === 'Property' && namesDecide(property.key));
    case 'ObjectPattern':
      return node.properties.some((property) => property.type === 'Property' && namesDecide(property.value));
    case 'AssignmentPattern':
      return namesDecide(node.left);
    default:
      return isNamed(node, 'decide');
  }
}

function isNamed(node: AnyNode | null | undefined, name: string): boolean {
  return node?.type === 'Identifier' ? node.name === name : node?.type === 'Literal' && node.value === name;
}
