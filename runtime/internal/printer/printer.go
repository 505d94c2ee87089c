// Package printer spells an instruction as text, for a finding in a file that has no text of its own.
// It leaves out attributes, sync scopes, attachments and the insides of large constants.
package printer

import (
	"strings"

	"github.com/llvet/llvet/generated/spelling"
	"github.com/llvet/llvet/generated/view"
	"github.com/llvet/llvet/runtime/ir"
)

// longest is the length past which the rest of an instruction is left out.
const longest = 400

// Instruction returns an instruction on one line.
func Instruction(inst ir.Value) string {
	var p printer
	if !inst.Type().IsVoid() {
		p.Word(inst.Definition().String() + " =")
	}
	spelling.Instruction(&p, inst)
	return p.String()
}

// printer implements spelling.Writer.
type printer struct {
	strings.Builder
	// tight says that no space comes next.
	tight, full bool
}

func (p *printer) Word(word string) {
	if word == "" || p.full {
		return
	}
	if p.full = p.Len() > longest; p.full {
		word = "..."
	}
	if p.Len() > 0 && !p.tight && word != "," && word != "(" && word != ")" {
		p.WriteByte(' ')
	}
	p.WriteString(word)
	p.tight = word == "("
}

func (p *printer) Operand(v ir.Value, typed bool) {
	switch {
	case p.full:
	case typed:
		p.Word(v.Typed())
	default:
		p.Word(v.String())
	}
}

func (p *printer) Irregular(name string, v ir.Value) (listed int) {
	switch name {
	case "return":
		if returned := view.AsRet(v).Returned(); returned.Exists() {
			p.Operand(returned, true)
		} else {
			p.Word("void")
		}
	case "clauses":
		for _, clause := range view.AsLandingPad(v).Clauses().All() {
			if clause.Type().IsArray() {
				p.Word("filter")
			} else {
				p.Word("catch")
			}
			p.Operand(clause, true)
		}
	case "call":
		return p.call(view.AsCall(v))
	}
	return 0
}

func (p *printer) call(call view.Call) (listed int) {
	if call.Convention() != 0 {
		p.Word(call.Convention().String())
	}
	if signature := call.Signature(); signature.IsVariadic() {
		p.Word(signature.String())
	} else {
		p.Word(signature.Result().String())
	}
	p.Operand(call.Callee(), false)
	p.arguments(call.Args())
	opening := "["
	for _, bundle := range call.Bundles().All() {
		p.Word(opening)
		p.Operand(bundle, false)
		p.arguments(bundle.Operands())
		opening = ","
	}
	if call.Bundles().Len() > 0 {
		p.Word("]")
	}
	return call.Args().Len() + call.Bundles().Len()
}

func (p *printer) arguments(args ir.Operands) {
	p.Word("(")
	for i, arg := range args.All() {
		if i > 0 {
			p.Word(",")
		}
		p.Operand(arg, true)
	}
	p.Word(")")
}
