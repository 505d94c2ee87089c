package editor

import (
	"cmp"
	"slices"

	"github.com/llvet/llvet/runtime/ir"
	"github.com/llvet/llvet/runtime/source"
)

// Kind says what a name or a token stands for.
type Kind uint8

// The kinds.
const (
	Keyword Kind = iota
	Modifier
	Type
	Struct
	Function
	Variable
	Constant
	Parameter
	Local
	Block
	Node
	Group
	Comdat
	Field
	Member
	Number
	String
	Comment
)

// Symbol is something that the text defines. Whole holds Name's token.
type Symbol struct {
	Name, Detail string
	Kind         Kind
	Token, Whole Span
	Children     []Symbol
}

// longestDetail bounds the few words beside a name in a list.
const longestDetail = 100

func kindOfValue(v ir.Value) Kind {
	switch {
	case v.Kind() == ir.FunctionValue || v.Kind() == ir.IFuncValue:
		return Function
	case v.IsGlobal() && v.AsGlobal().Header().Constant:
		return Constant
	case v.IsGlobal():
		return Variable
	case v.IsArgument():
		return Parameter
	case v.IsBlock():
		return Block
	}
	return Local
}

func (f *File) kindOfName(name uint32) Kind {
	if v := f.value(name); v.Exists() {
		return kindOfValue(v)
	}
	if isReserved(f.names.All[name]) {
		// An intrinsic needs no declaration.
		return Function
	}
	return [...]Kind{
		source.LocalName: Local, source.GlobalName: Variable, source.TypeName: Struct,
		source.NodeName: Node, source.GroupName: Group, source.ComdatName: Comdat,
	}[f.names.All[name].Kind]
}

func (f *File) symbol(v ir.Value) Symbol {
	s := Symbol{Name: f.spellValue(v), Kind: kindOfValue(v), Token: f.firstToken(v), Whole: spanOf(f.m.ValueSpan(v))}
	s.Whole = Span{Start: min(s.Whole.Start, s.Token.Start), End: max(s.Whole.End, s.Token.End)}
	if v.IsGlobal() {
		s.Detail = spellType(v.AsGlobal().ValueType(), longestDetail)
	}
	return s
}

// Outline lists the types, the globals with their blocks, and the groups of attributes, in file order.
func (f *File) Outline() (symbols []Symbol) {
	for global := range f.m.AllGlobals() {
		if f.statement(global.ID) == (Span{}) {
			continue
		}
		s := f.symbol(global.Value)
		if body := global.Body(); body != nil {
			for _, block := range body.Blocks {
				s.Children = append(s.Children, f.symbol(f.m.Value(block)))
			}
		}
		symbols = append(symbols, s)
	}
	for _, mention := range f.names.Mentions {
		if !mention.IsDefinition {
			continue
		}
		if name := f.names.All[mention.Name]; name.Kind == source.TypeName || name.Kind == source.GroupName {
			whole := f.restOfStatement(int(mention.Start), longestExcerpt)
			symbols = append(symbols, Symbol{Name: spell(name), Kind: f.kindOfName(mention.Name), Token: spanOf(mention.Span), Whole: whole})
		}
	}
	slices.SortFunc(symbols, func(a, b Symbol) int { return cmp.Compare(a.Whole.Start, b.Whole.Start) })
	return symbols
}

// Folds returns the functions without their closing braces, and the blocks that have labels.
func (f *File) Folds() (functions, blocks []Span) {
	for _, function := range f.functions {
		span := f.statement(function)
		for _, id := range f.m.Value(function).AsGlobal().Body().Blocks {
			block := f.m.Value(id)
			own := spanOf(f.m.ValueSpan(block))
			span.End = own.End
			if f.m.IsNameWritten(block) {
				blocks = append(blocks, own)
			}
		}
		functions = append(functions, span)
	}
	return functions, blocks
}
