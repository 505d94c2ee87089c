package main

// program is a source as the parser has read it.
type program struct {
	structs   []structure
	functions []function
}

type structure struct {
	name   token
	fields []typedName
}

// typedName is a field or a parameter.
type typedName struct{ name, typ token }

type function struct {
	name   token
	params []typedName
	// result has no text if the function returns nothing.
	result token
	// body is nil for a function that is written in C.
	body *block
}

type block struct {
	open, close token
	statements  []statement
}

type statementKind int

const (
	callStatement   statementKind = iota // values[0];
	assignStatement                      // values[0] = values[1];
	varStatement                         // var name = values[0];
	printStatement                       // print values...;
	returnStatement                      // return values...;
	ifStatement                          // if values[0] body else otherwise
	whileStatement                       // while values[0] body
)

type statement struct {
	kind            statementKind
	start, name     token
	values          []expression
	body, otherwise *block
}

type expressionKind int

const (
	literalExpression  expressionKind = iota // token
	variableExpression                       // token
	callExpression                           // token(operands...)
	fieldExpression                          // operands[0].token
	negateExpression                         // -operands[0]
	binaryExpression                         // operands[0] token operands[1]
)

type expression struct {
	kind     expressionKind
	token    token
	operands []expression
}
