package main

import (
	"path/filepath"
	"slices"

	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/runtime/builder"
	"github.com/llvet/llvet/runtime/cabi"
	"github.com/llvet/llvet/runtime/module"
)

// typ is a type of the language, as C, LLVM and a debugger see it.
type typ struct {
	name   string
	c      cabi.Type
	layout module.Type
	debug  module.Metadata
	// fields and fieldTypes are a struct's.
	fields     []string
	fieldTypes []*typ
}

func (t *typ) isStruct() bool { return len(t.fields) > 0 }

// value is an LLVM value or, for a struct and a variable, an address.
type value struct {
	module.Value
	typ *typ
}

type callee struct {
	builder.CFunction
	params []*typ
	result *typ
}

// generator checks a program while it builds the module. After a mistake it goes on
// with values that do not exist, which the builder takes without a panic.
type generator struct {
	firstError
	b                       *builder.Builder
	d                       *builder.Debug
	integer, float, nothing *typ
	types                   map[string]*typ
	callees                 map[string]callee
	// current is the function that is being built, and scopes holds the variables of its open blocks.
	current callee
	scopes  []map[string]value
}

func generate(path, triple string, p program) (*module.Module, error) {
	directory, err := filepath.Abs(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	b := builder.New(path, builder.Options{Triple: triple})
	g := generator{b: b, types: map[string]*typ{}, callees: map[string]callee{}}
	g.d = b.Debug(builder.DebugOptions{File: filepath.Base(path), Directory: directory, Producer: "tiny"})
	g.integer = g.basicType("int", cabi.Int, enum.DW_ATE_signed)
	g.float = g.basicType("float", cabi.Double, enum.DW_ATE_float)
	g.nothing = &typ{name: "nothing", c: cabi.Void}
	for _, s := range p.structs {
		g.declareStruct(s)
	}
	for _, f := range p.functions {
		g.declareFunction(f)
	}
	for _, f := range p.functions {
		if f.body != nil && g.err == nil {
			g.defineFunction(f)
		}
	}
	return b.Module(), g.err
}

func (g *generator) basicType(name string, c cabi.Type, encoding enum.Encoding) *typ {
	layout := g.b.CType(c)
	g.types[name] = &typ{name: name, c: c, layout: layout, debug: g.d.Basic(name, layout, encoding)}
	return g.types[name]
}

func (g *generator) typeNamed(name token) *typ {
	if t := g.types[name.text]; t != nil {
		return t
	}
	g.fail(name.at, "there is no type %v", name)
	return g.integer
}

func (g *generator) checkUnused(name token) {
	_, isFunction := g.callees[name.text]
	if isFunction || g.types[name.text] != nil || name.text == "printf" {
		g.fail(name.at, "the name %v is taken", name)
	}
}

func (g *generator) declareStruct(s structure) {
	g.checkUnused(s.name)
	if len(s.fields) == 0 {
		g.fail(s.name.at, "a struct needs a field")
	}
	t := &typ{name: s.name.text}
	var inC []cabi.Type
	var members []builder.DebugMember
	for _, field := range s.fields {
		if slices.Contains(t.fields, field.name.text) {
			g.fail(field.name.at, "the name %v is taken", field.name)
		}
		fieldType := g.typeNamed(field.typ)
		t.fields = append(t.fields, field.name.text)
		t.fieldTypes = append(t.fieldTypes, fieldType)
		inC = append(inC, fieldType.c)
		members = append(members, builder.DebugMember{Name: field.name.text, Line: field.name.at.Line, Type: fieldType.debug})
	}
	t.c = cabi.Struct(inC...)
	t.layout = g.b.CType(t.c)
	t.debug = g.d.Struct(builder.DebugStruct{Name: t.name, Line: s.name.at.Line, Layout: t.layout, Members: members})
	g.types[t.name] = t
}

// declareFunction gives every function the convention of C, so either language can call the other.
func (g *generator) declareFunction(f function) {
	g.checkUnused(f.name)
	declared := callee{result: g.nothing}
	if f.result.text != "" {
		declared.result = g.typeNamed(f.result)
	}
	if f.name.text == "main" && (declared.result != g.integer || len(f.params) > 0) {
		g.fail(f.name.at, "`main` must take nothing and return int")
	}
	signature := cabi.Signature{Result: declared.result.c}
	for _, param := range f.params {
		t := g.typeNamed(param.typ)
		declared.params = append(declared.params, t)
		signature.Params = append(signature.Params, t.c)
	}
	declared.CFunction = g.b.CFunction(f.name.text, signature)
	g.callees[f.name.text] = declared
}

func (g *generator) defineFunction(f function) {
	fn := g.callees[f.name.text]
	g.current, g.scopes = fn, []map[string]value{{}}
	// What comes before the function is described has no location, so a debugger stops after it.
	var slots []value
	for i, arg := range g.b.DefineC(fn.CFunction) {
		slots = append(slots, g.copyOf(value{arg, fn.params[i]}))
	}
	var described []module.Metadata
	for _, t := range fn.params {
		described = append(described, t.debug)
	}
	g.d.Function(fn, f.name.text, f.name.at.Line, g.d.FunctionType(fn.result.debug, described...))
	for i, slot := range slots {
		name := f.params[i].name
		g.bind(name, slot, g.d.Parameter(i, name.text, name.at.Line, slot.typ.debug))
	}
	g.statements(f.body)
	if g.b.IsTerminated() {
		return
	}
	if fn.result != g.nothing {
		g.fail(f.body.close.at, "%v ends without a `return`", f.name)
	}
	g.at(f.body.close)
	g.b.ReturnC(fn.CFunction, nil)
}

// bind makes a name stand for the variable at an address.
func (g *generator) bind(name token, slot value, described builder.DebugVariable) {
	scope := g.scopes[len(g.scopes)-1]
	if _, isTaken := scope[name.text]; isTaken {
		g.fail(name.at, "the name %v is taken", name)
	}
	scope[name.text] = slot
	g.d.Declare(described, slot)
}

// at says which token the next instructions come from.
func (g *generator) at(t token) { g.d.At(t.at.Line, t.at.Column) }
