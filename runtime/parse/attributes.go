package parse

import (
	"cmp"
	"math"
	"math/bits"
	"strings"

	"github.com/llvet/llvet/generated/attr"
	"github.com/llvet/llvet/generated/enum"
	"github.com/llvet/llvet/generated/release"
	"github.com/llvet/llvet/generated/rule"
	"github.com/llvet/llvet/generated/token"
	"github.com/llvet/llvet/runtime/diag"
	"github.com/llvet/llvet/runtime/ir"
)

// StringAttribute reads "key" or "key"="value", and adds it to the module.
func (p *Parser) StringAttribute(a *ir.AttrData) {
	a.Key = p.String()
	if p.Accept(token.Equal) {
		a.Value = p.String()
	}
	p.M.Attrs.AddCopy(a)
}

// EndAttribute adds a keyword that has been read to the module. One that cannot
// stand so is reported too, but leaves the statement fit for the rules.
func (p *Parser) EndAttribute(a *ir.AttrData, position attr.Position, argued bool) {
	spelt := a.Kind.Bare()
	if argued {
		spelt = a.Kind.Argued()
	}
	if !p.Release.In(spelt & a.Kind.ReadOn(position)) {
		p.refuseAttribute(a, position, argued)
	}
	// LLVM reads these with an argument of 0 as no attribute at all.
	if form := a.Kind.Form(); a.Int != 0 || p.Reported || form != attr.AlignmentForm && form != attr.StackAlignmentForm && form != attr.VscaleRangeForm {
		p.M.Attrs.AddCopy(a)
	}
}

func (p *Parser) refuseAttribute(a *ir.AttrData, position attr.Position, argued bool) {
	kind, tainted := a.Kind, p.Tainted
	written := diag.Clip(p.Source[a.At:max(p.Previous, int(a.At))])
	// sret(%a) and sret(%b) are one spelling.
	spelling := diag.Cause{Kind: diag.LackedSpelling, Name: kind.String()}
	switch {
	case !p.Release.In(kind.Releases()):
		finding := p.Lacks(a.At, "`"+written+"`", kind.Releases())
		finding.Cause = spelling
		finding.Help = cmp.Or(token.Advice(strings.ReplaceAll(written, " ", ""), p.Release), token.Advice(kind.String(), p.Release))
	case !p.Release.In(kind.On(position)):
		p.Errorf(rule.AttributePosition, a.At, "`%v` cannot stand on %v", kind, position).Help = diag.AttributePositions(kind, p.Release)
	case argued:
		finding := p.Lacks(a.At, "`"+written+"`", kind.Argued())
		finding.Cause, finding.Help = spelling, "write `"+kind.String()+"` alone"
	default:
		finding := p.Errorf(rule.AttributeArgument, a.At, diag.NeedsArgument, kind, p.Release)
		finding.Cause, finding.Needs = spelling, kind.Bare()&release.Supported
		finding.Help = p.argumentHelp(kind)
		if pointee := p.lastParamPointee(a.At); pointee != "" && kind.Form() == attr.TypeForm && position == attr.OnParam {
			finding.Mend("state the type that is pointed to", diag.Insert(p.Previous, "("+pointee+")"))
		}
	}
	p.Tainted = tainted
}

func (p *Parser) argumentHelp(kind attr.Kind) string {
	switch pointee := p.M.Type(p.lastParam).Pointee(); {
	case kind.Form() != attr.TypeForm:
		return "write it as in `" + kind.String() + kind.Form().Sample() + "`"
	case pointee.Exists():
		return diag.Format("write `%v(%v)`", kind, pointee)
	}
	return diag.Format("write `%v(T)`, where T is the type of what the pointer points to", kind)
}

// The methods below read the forms of spec/attributes.yaml, all but the two
// alignments from inside their brackets.

// AlignmentArgument reads what follows `align`.
func (p *Parser) AlignmentArgument(a *ir.AttrData, position attr.Position) {
	if position == attr.InGroup {
		p.groupAlignment(a)
		return
	}
	bracketed := p.Tok == token.LeftParen
	if bracketed {
		if position == attr.OnFunction {
			p.Needs(release.BracketedFunctionAlignment)
		} else {
			p.Needs(release.BracketedParamAlignment)
		}
		p.Next()
	}
	a.Int = p.Alignment().Bytes()
	if bracketed {
		p.Expect(token.RightParen)
	}
}

// StackAlignmentArgument reads what follows `alignstack`.
func (p *Parser) StackAlignmentArgument(a *ir.AttrData, position attr.Position) {
	if position == attr.InGroup {
		p.groupAlignment(a)
		return
	}
	p.Expect(token.LeftParen)
	at := p.Pos()
	a.Int = p.Unsigned(math.MaxUint32)
	if bits.OnesCount64(a.Int) != 1 {
		p.Errorf(rule.Alignment, at, "an alignment must be a power of two, and %d is not", a.Int)
	}
	p.Expect(token.RightParen)
}

// groupAlignment reads "=N", which LLVM rounds down to a power of two.
func (p *Parser) groupAlignment(a *ir.AttrData) {
	if p.Tok != token.Equal {
		p.Expected("`=`").Help = "inside an attribute group, write `" + a.Kind.String() + "=8`"
	}
	p.Next()
	a.Int = ir.AlignOf(p.Unsigned(math.MaxUint32)).Bytes()
	if a.Int == 0 && a.Kind.Form() == attr.AlignmentForm && p.M.Has(release.ZeroGroupAlignments) {
		a.Int = 1
	}
}

// TypeArgument reads a type.
func (p *Parser) TypeArgument(a *ir.AttrData) { a.Type = p.Type() }

// BytesArgument reads a count of bytes.
func (p *Parser) BytesArgument(a *ir.AttrData) {
	if p.Tok == token.Integer && p.Number == 0 && !p.Long {
		p.Errorf(rule.AttributeArgument, p.Pos(), "`%v` needs at least one byte", a.Kind).Help = "leave the attribute out"
	}
	a.Int = p.clamped()
}

// AllocSizeArgument reads the indices of one or two parameters.
func (p *Parser) AllocSizeArgument(a *ir.AttrData) {
	size, count := p.Unsigned(math.MaxUint32), uint64(math.MaxUint32)
	if p.Accept(token.Comma) {
		at := p.Pos()
		count = p.Unsigned(math.MaxUint32)
		if count == size {
			p.Errorf(rule.AttributeArgument, at, "`%v` names parameter %d as both the size and the count", a.Kind, size)
		}
	}
	a.Int = size<<32 | count
}

// VscaleRangeArgument reads one or two bounds.
func (p *Parser) VscaleRangeArgument(a *ir.AttrData) {
	least := p.Unsigned(math.MaxUint32)
	a.Int = least<<32 | least
	if p.Accept(token.Comma) {
		a.Int = least<<32 | p.Unsigned(math.MaxUint32)
	}
}

// AllocKindArgument reads a string of words with commas between.
func (p *Parser) AllocKindArgument(a *ir.AttrData) {
	at := p.Pos()
	for word := range strings.SplitSeq(p.M.Text(p.String()), ",") {
		kind, known := enum.AllocKindOf(word)
		a.Int |= uint64(kind)
		if known == 0 {
			p.Errorf(rule.AttributeArgument, at, "%q is not a kind of allocation", diag.Clip(word)).Help = "write " + diag.Join(strings.Fields(enum.AllocKindWords), "or")
			return
		}
	}
}

// UnwindTableArgument reads sync or async.
func (p *Parser) UnwindTableArgument(a *ir.AttrData) {
	a.Int = uint64(Named(p, enum.UnwindTableOf, "a kind of unwind table", enum.UnwindTableWords))
}

// key returns the word that comes next, without any colon.
func (p *Parser) key() string { return strings.TrimSuffix(p.Text(), ":") }

// acceptKey takes a word and its colon, which are one token unless a space parts them.
func (p *Parser) acceptKey(word string) bool {
	if p.key() != word {
		return false
	}
	joined := p.Tok == token.Label
	p.Next()
	if !joined {
		p.Expect(token.Colon)
	}
	return true
}

// MemoryArgument reads a default access, and then those of locations.
func (p *Parser) MemoryArgument(a *ir.AttrData) {
	var named enum.Location
	for more := true; more; more = p.Accept(token.Comma) {
		at, word := p.Pos(), p.key()
		location, releases := enum.LocationOf(word)
		if releases == 0 {
			location = ir.AllMemory
		} else {
			p.Needs(releases)
			p.acceptKey(word)
		}
		if _, isAccess := enum.AccessOf(p.Text()); isAccess == 0 && releases == 0 {
			p.ExpectedOneOf("a kind of memory or of access", enum.AccessWords+" "+enum.LocationWords)
		}
		if named&location != 0 && bits.OnesCount32(uint32(location)) > 2 && (releases == 0 || location == enum.LocationTargetMem) {
			p.Errorf(rule.AttributeArgument, at, "`%s` sets a default, so it must come before the locations that it covers", word)
		}
		if releases != 0 && location != enum.LocationTargetMem {
			named |= location
		}
		access := Named(p, enum.AccessOf, "a kind of access", enum.AccessWords)
		a.Int = ir.WithAccess(a.Int, location, access)
	}
}

// CapturesArgument reads what is captured, and then what the result captures.
func (p *Parser) CapturesArgument(a *ir.AttrData) {
	var parts [2]enum.Capture
	place, count := 0, 0
	for more := true; more; more = p.Accept(token.Comma) {
		if place == 0 && p.acceptKey("ret") {
			place, count = 1, 0
		}
		at := p.Pos()
		part := Named(p, enum.CaptureOf, "a part of a pointer", enum.CaptureWords)
		count++
		if count > 1 && (part == enum.CaptureNone || parts[place] == enum.CaptureNone) {
			p.Errorf(rule.AttributeArgument, at, "`%v` cannot list `none` beside another part", a.Kind)
		}
		parts[place] |= part
	}
	a.Int = uint64(parts[0]<<4 | parts[place])
}

// FloatClassesArgument reads a mask, or words with spaces between.
func (p *Parser) FloatClassesArgument(a *ir.AttrData) {
	if p.Tok == token.Integer {
		at := p.Pos()
		// LLVM looks only at the low 32 bits.
		a.Int = uint64(uint32(p.clamped()))
		if a.Int == 0 || a.Int > uint64(enum.FloatClassAll) {
			p.Errorf(rule.NumberRange, at, "this is not a mask of classes").Help = diag.Format("write a number from 1 to %d", uint32(enum.FloatClassAll))
		}
		return
	}
	for more := true; more; more = p.Before(token.RightParen) {
		a.Int |= uint64(Named(p, enum.FloatClassOf, "a class of floating-point values", enum.FloatClassWords))
	}
}

// DenormalModesArgument reads the modes of all types, those of float, or both.
func (p *Parser) DenormalModesArgument(a *ir.AttrData) {
	modes := func() uint64 {
		output := Named(p, enum.DenormalOf, "a treatment of denormal values", enum.DenormalWords)
		if p.Accept(token.Bar) {
			return uint64(Named(p, enum.DenormalOf, "a treatment of denormal values", enum.DenormalWords)<<2 | output)
		}
		return uint64(output<<2 | output)
	}
	if p.key() != "float" {
		a.Int = modes()
		if !p.Accept(token.Comma) {
			a.Int |= a.Int << 4
			return
		}
	}
	if !p.acceptKey("float") {
		p.Expected("`float:`")
	}
	a.Int |= modes() << 4
}

// RangeArgument reads an integer type and two bounds.
func (p *Parser) RangeArgument(a *ir.AttrData) {
	at := p.Pos()
	t := p.M.Type(p.Type())
	a.Type = t.ID
	if !t.IsInt() {
		p.Failf(rule.AttributeArgument, at, "`%v` needs an integer type, not %v", a.Kind, t).Help = "for a vector, write the type of its elements"
	}
	from, fromText := p.rangeBound(t)
	p.Expect(token.Comma)
	to, toText := p.rangeBound(t)
	a.Int, a.Limit = from, to
	if t.Bits() > 64 && !p.Stopped() {
		p.M.SetBounds(a, ir.ParseInteger(fromText), ir.ParseInteger(toText))
	}
	if from != to || p.Stopped() {
		return
	}
	if start, end := p.M.Bounds(a); start.Cmp(end) == 0 && (start.Sign() != 0 || !p.M.Has(release.EmptyRangeAttribute)) {
		p.Errorf(rule.AttributeArgument, at, "`%v` needs bounds that differ, but both are %v in %v", a.Kind, diag.Clip(ir.SpellInteger(start)), t).Help = "the upper bound is not part of the range"
	}
}

// rangeBound returns an integer's text, and as many of its low bits as the type has.
func (p *Parser) rangeBound(t ir.Type) (low uint64, text string) {
	low, text = p.Number, p.Text()
	width := bits.Len64(low)
	p.refuseLongZero(t.Bits())
	if p.Tok == token.Integer && p.Long && ir.HasTooManyDigits(text, t.Bits()) {
		p.Failf(rule.NumberRange, p.Pos(), "%s does not fit in %v", p.Quoted(), t)
	} else if p.Tok == token.Integer && p.Long {
		value := ir.ParseInteger(text)
		width = value.BitLen()
		if value.Sign() < 0 {
			width = value.Not(value).BitLen() + 1
		}
	} else if p.Negative {
		width = bits.Len64(^low) + 1
	}
	if p.Tok == token.Integer && width > int(t.Bits()) {
		p.Errorf(rule.NumberRange, p.Pos(), "%s does not fit in %v", p.Quoted(), t)
	}
	p.Expect(token.Integer)
	return low & (1<<t.Bits() - 1), text
}

// ByteRangesArgument reads pairs of offsets, which must rise.
func (p *Parser) ByteRangesArgument(a *ir.AttrData) {
	bounds := make([]int64, 0, 8)
	for more := true; more; more = p.Accept(token.Comma) {
		at := p.Pos()
		p.Expect(token.LeftParen)
		start := p.wrapped()
		p.Expect(token.Comma)
		end := p.wrapped()
		if end <= start || len(bounds) > 0 && start <= bounds[len(bounds)-1] {
			p.Errorf(rule.AttributeArgument, at, "the ranges of `%v` must rise, with a gap between each two", a.Kind)
		}
		p.Expect(token.RightParen)
		bounds = append(bounds, start, end)
	}
	p.M.SetRanges(a, bounds)
}
