package text

import (
	"math"
	"strings"

	"github.com/llvet/llvet/generated/casts"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// name returns the name that the token is, as ir.ValueData.Name holds it.
func (p *parser) name() ir.Str {
	if p.Numbered {
		return ir.Str{Offset: p.number()}
	}
	name := p.Inner()
	if quoted := p.Source[p.End-1] == '"' || p.Tok == token.Label; quoted && strings.IndexByte(p.M.Text(name), 0) >= 0 {
		p.Errorf(rule.Syntax, p.Pos(), "a name cannot hold a zero byte")
	}
	if name.Len == 0 {
		return unnamed
	}
	return name
}

// number returns that of a name such as %1 or #1. LLVM cuts it to 32 bits, and takes one of more than 64 as 0.
func (p *parser) number() uint32 {
	if p.Long {
		return 0
	}
	return uint32(p.Number)
}

// checkLength reports a name that LLVM would cut, in the releases that then miss it.
func (p *parser) checkLength(name ir.Str, at ir.Pos, releases release.Set) {
	if name.Len > ir.LongestLocalName && p.M.Has(releases) {
		p.Faults.Errorf(rule.NameLength, at, diag.LongName, name.Len, ir.LongestLocalName).Help = "shorten it, or use a number"
	}
}

// unnamed stands for the next number, as an empty name does.
var unnamed = ir.Str{Offset: math.MaxUint32}

func (p *parser) duplicate(at ir.Pos, what string, first ir.Pos) *diag.Finding {
	finding := p.Errorf(rule.DuplicateName, at, "%s is defined twice", what)
	finding.Note(max(first, 1), "it is first defined here")
	return finding
}

// forwardUse is a use of a value before its definition.
type forwardUse struct {
	ir.Use
	want ir.TypeID
	// user is the index of the instruction.
	user uint32
}

func (p *parser) placeholder(name ir.Str, at ir.Pos) ir.ValueID {
	id, d := p.M.NewValue(ir.ForwardValue, 0, at)
	d.Name = name
	return id
}

// standIn takes the place of an operand that has a fault.
func (p *parser) standIn(t ir.TypeID, at ir.Pos) ir.Use {
	p.Tainted = true
	return ir.Use{Value: p.M.AddValue(ir.ValueData{Kind: ir.UndefValue, Type: t, Pos: at, Broken: true}), Pos: at}
}

// settle checks that a value has the type that it is used with, or 0 for any.
func (p *parser) settle(use ir.Use, want ir.TypeID) ir.Use {
	if d := p.M.Used(use).Data(); d.Type == want && d.Kind != ir.ForwardValue || want == 0 {
		return use
	}
	return p.unsettled(use, want)
}

func (p *parser) unsettled(use ir.Use, want ir.TypeID) ir.Use {
	d, own := p.M.Used(use).Data(), uint32(use.Value) >= p.M.Values.Shared()
	switch {
	case d.Kind == ir.ForwardValue && own && !d.Broken:
		p.forward = append(p.forward, forwardUse{use, want, uint32(len(p.M.Body.Insts))})
		d.Type = want
		return use
	case d.Type == 0 && own && use.Value != 0 && !d.Broken:
		d.Type = want
		return use
	case p.M.TypedPointers && p.fn != nil && p.M.Used(use).IsGlobal() && d.Pos > use.Pos && p.M.Type(want) == p.M.PointerType(p.M.Type(want).Space()):
		// Where pointers are typed, a body may still take a later global as a ptr.
		return p.standIn(want, use.Pos)
	case !d.Broken && !p.Stopped() && d.Type != 0 && !p.Reported:
		p.mismatch(use, want)
	}
	return p.standIn(want, use.Pos)
}

func (p *parser) mismatch(use ir.Use, want ir.TypeID) {
	v, wanted := p.M.Used(use), p.M.Type(want)
	finding := p.Errorf(rule.OperandType, use.Pos, diag.WrongType, v, v.Type(), wanted)
	switch {
	case v.IsBlock():
		finding.Message = diag.Format("%v is a block, but is used as %v", v, wanted)
		if v.Text() == "" {
			finding.Help = "a block without a label takes the next number, as the entry block does"
		}
	case wanted.IsLabel():
		finding.Message = diag.Format("%v is not a block", v)
	case v.IsGlobal() && !wanted.IsPointer():
		finding.Help = "a global is the address of its content; load from it, or use ptrtoint"
	case p.followsItsType(use) && !v.IsConstant():
		finding.Help = diag.Format("if the type is the slip, write `%s`", v.Typed())
		if cast := castHelp(v.Type(), wanted); cast != "" {
			finding.Help += "; if not, " + cast
		}
	default:
		finding.Help = castHelp(v.Type(), wanted)
	}
	p.guessMismatch(finding, use, wanted)
	if !v.IsConstant() || v.IsGlobal() {
		finding.Note(max(v.Definition().Pos(), 1), v.String()+" is defined here")
	}
}

// followsItsType reports whether a value is written with a type of its own, and not with that of another operand.
func (p *parser) followsItsType(use ir.Use) bool {
	before := strings.TrimRight(p.Source[:use.Pos], " \t")
	return !strings.HasSuffix(before, ",") && !strings.HasSuffix(before, "[")
}

// settleForwardUses checks each use that came before its definition, now that there are no more of those.
func (p *parser) settleForwardUses() {
	for _, use := range p.forward {
		v := p.M.Used(use.Use)
		switch d := v.Data(); {
		case d.Kind != ir.ForwardValue && d.Type == use.want:
			continue
		case d.Broken:
		case p.fn != nil && int(use.user) < len(p.M.Body.Insts) && p.M.Value(p.M.Body.Insts[use.user]).IsBroken() && d.Kind != ir.ForwardValue:
			// The instruction has had its finding.
		case d.Kind != ir.ForwardValue:
			p.mismatch(use.Use, use.want)
		case p.fn == nil:
			d.Broken = true
			p.undefinedGlobal(d.Name, use.Pos)
		default:
			d.Broken = true
			p.undefinedLocal(v)
		}
		if insts := p.M.Body.Insts; int(use.user) < len(insts) {
			p.M.Value(insts[use.user]).Data().Broken = true
		}
	}
	p.forward = p.forward[:0]
}

// globalValue returns the global of a name, or 0.
func (p *parser) globalValue(name ir.Str) ir.ValueID {
	if name.Len == 0 {
		return p.globals.get(uint64(name.Offset))
	}
	return p.M.Symbols.Get(p.M, p.M.Text(name))
}

// globalPlace returns the global of a name or, at the module level, what stands for it until it is defined.
func (p *parser) globalPlace(name ir.Str, at ir.Pos) (id ir.ValueID) {
	if name.Len == 0 {
		id = p.globals.get(uint64(name.Offset))
		if id == 0 {
			id = p.placeholder(name, at)
			p.globals.set(uint64(name.Offset), id)
		}
		return id
	}
	slot := p.M.Symbols.Slot(p.M, name)
	if *slot == 0 {
		*slot = p.placeholder(name, at)
	}
	return *slot
}

// globalUse reads an @name.
func (p *parser) globalUse() ir.Use {
	name := p.name()
	use := ir.Use{Pos: p.Pos()}
	if p.fn == nil {
		use.Value = p.globalPlace(name, use.Pos)
	} else {
		use.Value = p.globalValue(name)
	}
	if use.Value == 0 {
		p.undefinedGlobal(name, use.Pos)
		use = p.standIn(0, use.Pos)
	}
	p.Next()
	return use
}

func (p *parser) spell(sigil string, name ir.Str) string {
	if name.Len == 0 {
		return diag.Format("%s%d", sigil, name.Offset)
	}
	return sigil + diag.Clip(ir.QuoteName(p.M.Text(name)))
}

func (p *parser) text(name ir.Str) string {
	if name.Len == 0 {
		return ""
	}
	return p.M.Text(name)
}

// castHelp names the casts that lead from one type to another.
func castHelp(from, to ir.Type) string {
	if from.IsAggregate() || to.IsAggregate() || !from.IsSized() || !to.IsSized() {
		return ""
	}
	m := from.Module()
	return casts.Help(from.Shape(), to.Shape(), m.Release, m.Layout)
}
