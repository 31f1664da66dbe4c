import ts from 'typescript';

/**
 * esbuild's bundler writes every top-level `const` and `class` as a `var`, which V8 must read afresh at each use.
 * This makes a `const` of each one that nothing assigns to. Rollup would keep them, but takes four times as long to build.
 */
export function withConstants(bundle: string): string {
  const file = ts.createSourceFile('bundle.js', bundle, ts.ScriptTarget.Latest);
  const assigned = assignedNames(file);
  const declared = (declaration: ts.VariableDeclaration): string => {
    const isFixed = declaration.initializer && !namesIn(declaration.name).some((name) => assigned.has(name));
    return `\n${isFixed ? 'const' : 'var'} ${declaration.getText(file)};`;
  };
  const rewritten = (statement: ts.Statement): string =>
    ts.isVariableStatement(statement) && !statement.modifiers
      ? statement.declarationList.declarations.map(declared).join('')
      : statement.getFullText(file);
  return `${file.statements.map(rewritten).join('')}\n`;
}

/** In any scope: a local of the same name only costs a constant. */
function assignedNames(file: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  const visit = (node: ts.Node): void => {
    const target = targetOf(node);
    if (target) for (const name of namesIn(target)) names.add(name);
    node.forEachChild(visit);
  };
  visit(file);
  return names;
}

function targetOf(node: ts.Node): ts.Node | undefined {
  const { FirstAssignment, LastAssignment, PlusPlusToken, MinusMinusToken } = ts.SyntaxKind;
  if (ts.isBinaryExpression(node)) {
    const { kind } = node.operatorToken;
    return kind >= FirstAssignment && kind <= LastAssignment ? node.left : undefined;
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    return node.operator === PlusPlusToken || node.operator === MinusMinusToken ? node.operand : undefined;
  }
  const isLoop = ts.isForInStatement(node) || ts.isForOfStatement(node);
  return isLoop && !ts.isVariableDeclarationList(node.initializer) ? node.initializer : undefined;
}

/** The variables of a name or a pattern. Setting a member leaves its object's variable as it is. */
function namesIn(target: ts.Node): string[] {
  if (ts.isIdentifier(target)) return [target.text];
  if (ts.isPropertyAccessExpression(target) || ts.isElementAccessExpression(target)) return [];
  const names: string[] = [];
  target.forEachChild((child) => void names.push(...namesIn(child)));
  return names;
}
